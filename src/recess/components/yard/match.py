"""What belongs to a whole game in the yard."""

from dataclasses import dataclass, field

from recess.components.common.component import Changing
from recess.components.yard.pupil import Grade


@dataclass(slots=True)
class Match(Changing):
    deal: int
    """The luck of the set-up. Every leg is laid out from it, and so is the same."""
    earlier: tuple[tuple[Grade, ...], ...] = ()
    """For each leg before this one, the grades by seat."""
    began: int = 0
    """The turn on which this leg did."""
    resting: bool = False
    """The leg is over, and the next move begins another."""
    mishaps: int = 0
    """The player's, for challenges, and so are the meals."""
    meals: int = 0


@dataclass(slots=True)
class Bell(Changing):
    rings: int
    """When so many turns are completed."""
    excused: dict[int, int] = field(default_factory=dict)
    """By classmate's id: the steps lost in the queue for the teacher."""
