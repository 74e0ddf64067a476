"""How items get into pockets or mouths, and out of pockets."""

import esper

from recess.components.pockets import Item, Pockets
from recess.components.yard.pupil import Intelligence, Pace
from recess.components.yard.trash import Eaten
from recess.engine.events import Dropped
from recess.engine.scene import Scene
from recess.systems.yard.valuing import capacity, stakes, worths


def pocket(classmate: int, find: Item) -> bool:
    """False if it is not worth a pocket. With none free, it takes that of an item which adds less."""
    pockets = esper.component_for_entity(classmate, Pockets)
    items = pockets.items
    before = items.copy()
    items.append(find)  # First, because a bag brings its own room along.
    if len(items) <= capacity(pockets) or _newest_adds_more_than_another(pockets):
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
    """Drop the items that add the least, the oldest among equals, until the rest fit."""
    pockets = esper.component_for_entity(classmate, Pockets)
    while len(pockets.items) > capacity(pockets):
        adds = stakes(pockets)
        del pockets.items[adds.index(min(adds))]


def lose_best(scene: Scene, classmate: int, cause: str, *, spare_concealed: bool = False) -> str | None:
    """Gives its kind, or None if there is nothing to lose."""
    pockets = esper.component_for_entity(classmate, Pockets)
    at_risk = [index for index, item in enumerate(pockets.items) if not (spare_concealed and item.concealed)]
    if not at_risk:
        return None
    best = pockets.items.pop(max(at_risk, key=worths(pockets).__getitem__))
    scene.events.append(Dropped(scene.ids[classmate], best.kind, cause))
    shed(classmate)
    return best.kind


def _newest_adds_more_than_another(pockets: Pockets) -> bool:
    adds = stakes(pockets)
    return min(adds) < adds[-1]
