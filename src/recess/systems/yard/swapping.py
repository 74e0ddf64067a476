"""Full pockets that give up nothing unless their owner says which item."""

import esper

from recess.components.common.layers import TRASH
from recess.components.pockets import Item, Pockets
from recess.components.yard.pupil import Choosy
from recess.components.yard.trash import Eaten
from recess.engine.entities import position_of
from recess.engine.events import Swapped
from recess.engine.scene import Scene
from recess.systems.yard.litter import as_item, put_down
from recess.systems.yard.speech import remark
from recess.systems.yard.valuing import capacity, worths


def leaves_lying(classmate: int, trash: int) -> bool:
    """A snack takes no pocket, and a bag brings its own room along."""
    if not esper.has_component(classmate, Choosy) or esper.has_component(trash, Eaten):
        return False
    pockets = esper.component_for_entity(classmate, Pockets)
    return not _all_fit(Pockets(pockets.size, [*pockets.items, as_item(trash)]))


def left_underfoot(scene: Scene, classmate: int) -> int | None:
    """The piece that they stand on, and have no room for."""
    underfoot = scene.at(TRASH, position_of(classmate).place)
    return next((trash for trash in underfoot if leaves_lying(classmate, trash)), None)


def swaps_for(classmate: int, find: Item) -> dict[int, Pockets]:
    """The pockets as each swap would leave them, by the pocket's number. A bag stays while the rest need its room."""
    pockets = esper.component_for_entity(classmate, Pockets)
    swaps = {}
    for number in range(len(pockets.items)):
        after = Pockets(pockets.size, pockets.items.copy())
        after.items[number] = find
        if _all_fit(after):
            swaps[number] = after
    return swaps


def swap(scene: Scene, classmate: int, trash: int, number: int) -> None:
    pockets = esper.component_for_entity(classmate, Pockets)
    given_up = pockets.items[number]
    find = as_item(trash)
    pockets.items[number] = find
    scene.despawn(trash)
    put_down(scene, given_up, position_of(classmate).place)
    scene.events.append(Swapped(scene.ids[classmate], number, find.kind, worths(pockets)[number], given_up.kind))
    remark(scene, classmate, find.kind)


def _all_fit(pockets: Pockets) -> bool:
    return len(pockets.items) <= capacity(pockets)
