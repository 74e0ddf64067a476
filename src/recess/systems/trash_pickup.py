from bisect import bisect_right

import esper

from recess.components.common.layers import TRASH
from recess.components.pockets import Item, Pockets
from recess.components.yard.pupil import Pace, Wits
from recess.components.yard.trash import UNKNOWN, Carried, Eaten, Pool, Worth
from recess.engine.events import Found
from recess.engine.rng import Rng
from recess.engine.scene import Scene
from recess.engine.system import Cue, System
from recess.systems.presence import despawn, kind_of, spawn
from recess.systems.yard.favouring import favour
from recess.systems.yard.pocketing import pocket, shed
from recess.systems.yard.speech import remark


class TrashPickup(System):
    """Whoever steps on trash eats it, pockets it, or finds it not worth a pocket."""

    component = Pockets

    def process(self, scene: Scene, cue: Cue) -> None:
        for (classmate,), place in cue.steps:
            for trash in list(scene.at(TRASH, place)):
                if kind_of(trash) == UNKNOWN:
                    despawn(scene, trash)
                    trash = drop(scene, drawn_from(scene[Pool], scene.rng), place)
                find = Item(kind_of(trash), value_of(trash), esper.try_component(trash, Carried))
                if eaten := esper.try_component(trash, Eaten):
                    fate = _eat(classmate, eaten)
                else:
                    fate = "pocketed" if pocket(classmate, find) else "tossed"
                scene.events.append(Found(scene.ids[classmate], find.kind, fate, find.value))
                despawn(scene, trash)
                if fate == "pocketed":
                    remark(scene, classmate)


def drawn_from(pool: Pool, rng: Rng) -> str:
    return pool.kinds[bisect_right(pool.running_frequencies, rng.below(pool.running_frequencies[-1]))]


def drop(scene: Scene, kind: str, place: int, factor: int = 1) -> int:
    """Put an item on the ground. It is worth more if it belongs to the subject of the day."""
    trash = spawn(scene, TRASH, kind, place, scene.blueprints(TRASH, kind))
    if (factor := factor * favour(scene, trash)) != 1:
        scene.attach(trash, TRASH, Worth(value_of(trash) * factor))
    return trash


def value_of(trash: int) -> int:
    return esper.component_for_entity(trash, Worth).value


def _eat(classmate: int, eaten: Eaten) -> str:
    wits, pockets = esper.component_for_entity(classmate, Wits), esper.component_for_entity(classmate, Pockets)
    wits.iq = max(1, wits.iq + eaten.iq)
    pockets.size = max(0, pockets.size + eaten.pockets)
    esper.component_for_entity(classmate, Pace).speed += eaten.speed
    shed(classmate)
    return "eaten"
