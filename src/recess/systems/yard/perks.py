"""A classmate's numbers, with what the pockets hold counted in."""

import esper

from recess.components.pockets import Pockets
from recess.components.yard.pupil import Intelligence, Pace
from recess.components.yard.trash import Carried

SLOWEST = 25
FASTEST = 400


def iq_of(classmate: int) -> int:
    own = esper.component_for_entity(classmate, Intelligence).iq
    return max(1, own + sum(perk.iq for perk in _carried(classmate)))


def capacity_of(classmate: int) -> int:
    own = esper.component_for_entity(classmate, Pockets).size
    return max(0, own + sum(perk.pockets for perk in _carried(classmate)))


def speed_of(classmate: int) -> int:
    own = esper.component_for_entity(classmate, Pace).speed
    return min(FASTEST, max(SLOWEST, own + sum(perk.speed for perk in _carried(classmate))))


def worth_of(classmate: int) -> int:
    return sum(item.value for item in esper.component_for_entity(classmate, Pockets).items)


def _carried(classmate: int) -> list[Carried]:
    return [item.perk for item in esper.component_for_entity(classmate, Pockets).items if item.perk]
