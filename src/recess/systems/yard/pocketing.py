"""How items get into pockets or mouths, and out of pockets."""

import esper

from recess.components.pockets import Item, Pockets
from recess.components.yard.pupil import Intelligence, Pace
from recess.components.yard.trash import Eaten
from recess.engine.events import Dropped
from recess.engine.scene import Scene
from recess.systems.yard.perks import capacity_of


def pocket(classmate: int, find: Item) -> bool:
    """False if it is not worth a pocket. With none free, it takes that of a cheaper item."""
    items = esper.component_for_entity(classmate, Pockets).items
    before = items.copy()
    items.append(find)  # First, because a bag brings its own room along.
    if len(items) <= capacity_of(classmate) or any(item.value < find.value for item in before):
        shed(classmate)
        if items and items[-1] is find:
            return True
    items[:] = before
    return False


def eat(classmate: int, snack: Eaten) -> None:
    intelligence = esper.component_for_entity(classmate, Intelligence)
    intelligence.iq = max(1, intelligence.iq + snack.iq)
    pockets = esper.component_for_entity(classmate, Pockets)
    pockets.size = max(0, pockets.size + snack.pockets)
    esper.component_for_entity(classmate, Pace).speed += snack.speed
    shed(classmate)


def shed(classmate: int) -> None:
    """Drop the least valuable items, the oldest among equals, until the rest fit."""
    items = esper.component_for_entity(classmate, Pockets).items
    while len(items) > capacity_of(classmate):
        items.remove(min(items, key=lambda item: item.value))


def lose_best(scene: Scene, classmate: int, cause: str) -> bool:
    """False if there is nothing to lose."""
    items = esper.component_for_entity(classmate, Pockets).items
    if not items:
        return False
    best = max(items, key=lambda item: item.value)
    items.remove(best)
    scene.events.append(Dropped(scene.ids[classmate], best.kind, cause))
    shed(classmate)
    return True
