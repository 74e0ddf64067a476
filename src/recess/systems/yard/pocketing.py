"""How items get into pockets, and out of them."""

import esper

from recess.components.pockets import Item, Pockets
from recess.engine.events import Dropped
from recess.engine.scene import Scene
from recess.systems.yard.perks import capacity_of


def pocket(classmate: int, find: Item) -> bool:
    """False if it is not worth a pocket."""
    items = esper.component_for_entity(classmate, Pockets).items
    before = items.copy()
    items.append(find)
    if len(items) <= capacity_of(classmate) or any(item.value < find.value for item in before):
        shed(classmate)
        if items and items[-1] is find:
            return True
    items[:] = before
    return False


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
    items.remove(best := max(items, key=lambda item: item.value))
    scene.events.append(Dropped(scene.ids[classmate], best.kind, cause))
    shed(classmate)
    return True
