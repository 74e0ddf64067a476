from bisect import bisect_right

import esper

from recess.components.pockets import Item, Pockets
from recess.components.pupil import Pace, Talks, Wits
from recess.components.trait import TRASH
from recess.components.trash import UNKNOWN, Carried, Eaten, Pool, Worth
from recess.engine.events import Found, Said
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.perks import capacity_of
from recess.systems.presence import despawn, kind_of, spawn


class TrashPickup(System):
    """Whoever steps on trash eats it, pockets it, or finds it not worth a pocket."""

    def process(self, scene: Scene, cue: Cue) -> None:
        for (classmate,), place in cue.steps:
            for heap in list(scene.at(TRASH, place)):
                trash = _reveal(scene, heap, place)
                eaten = esper.try_component(trash, Eaten)
                fate = _eat(classmate, eaten) if eaten else _pocket(classmate, trash)
                scene.events.append(Found(scene.ids[classmate], kind_of(trash), fate))
                despawn(scene, trash)
                if fate == "pocketed":
                    _remark(scene, classmate)


def _reveal(scene: Scene, heap: int, place: int) -> int:
    if kind_of(heap) != UNKNOWN:
        return heap
    despawn(scene, heap)
    pool = scene[Pool]
    kind = pool.kinds[bisect_right(pool.running_frequencies, scene.luck.below(pool.running_frequencies[-1]))]
    return spawn(scene, TRASH, kind, place, scene.blueprints(TRASH, kind))


def _eat(classmate: int, eaten: Eaten) -> str:
    wits, pockets = esper.component_for_entity(classmate, Wits), esper.component_for_entity(classmate, Pockets)
    wits.iq = max(1, wits.iq + eaten.iq)
    pockets.size = max(0, pockets.size + eaten.pockets)
    esper.component_for_entity(classmate, Pace).speed += eaten.speed
    _shed(classmate)
    return "eaten"


def _pocket(classmate: int, trash: int) -> str:
    find = Item(kind_of(trash), esper.component_for_entity(trash, Worth).value, esper.try_component(trash, Carried))
    items = esper.component_for_entity(classmate, Pockets).items
    before = items.copy()
    items.append(find)
    if len(items) <= capacity_of(classmate) or any(item.value < find.value for item in before):
        _shed(classmate)
        if items and items[-1] is find:
            return "pocketed"
    items[:] = before
    return "tossed"


def _shed(classmate: int) -> None:
    """Drop the least valuable items, the oldest among equals, until the rest fit."""
    items = esper.component_for_entity(classmate, Pockets).items
    while len(items) > capacity_of(classmate):
        items.remove(min(items, key=lambda item: item.value))


def _remark(scene: Scene, classmate: int) -> None:
    # In order and not at random, so that adding a line to a classmate changes nobody's luck.
    if talks := esper.try_component(classmate, Talks):
        scene.events.append(Said(scene.ids[classmate], talks.lines[talks.spoken % len(talks.lines)]))
        talks.spoken += 1
