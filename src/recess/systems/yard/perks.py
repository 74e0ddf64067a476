"""A classmate's numbers, with what the pockets hold counted in."""

import esper

from recess.components.pockets import Pockets
from recess.components.yard.pupil import Intelligence, Pace
from recess.components.yard.trash import Carried
from recess.systems.yard.valuing import capacity, worths

SLOWEST = 25
FASTEST = 400


def iq_of(classmate: int) -> int:
    return iq_with(classmate, esper.component_for_entity(classmate, Pockets))


def iq_with(classmate: int, pockets: Pockets) -> int:
    own = esper.component_for_entity(classmate, Intelligence).iq
    return max(1, own + sum(perk.iq for perk in _carried(pockets)))


def capacity_of(classmate: int) -> int:
    return capacity(esper.component_for_entity(classmate, Pockets))


def speed_of(classmate: int) -> int:
    own = esper.component_for_entity(classmate, Pace).speed
    carried = _carried(esper.component_for_entity(classmate, Pockets))
    return min(FASTEST, max(SLOWEST, own + sum(perk.speed for perk in carried)))


def worth_of(classmate: int) -> int:
    return sum(worths(esper.component_for_entity(classmate, Pockets)))


def _carried(pockets: Pockets) -> list[Carried]:
    return [item.perk for item in pockets.items if item.perk]
