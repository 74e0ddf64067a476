from dataclasses import dataclass

from recess.components.common.component import Changing


@dataclass(slots=True)
class Patrol(Changing):
    """The closed walk of a teacher on patrol."""

    saved_as = "Beat"

    places: tuple[int, ...]
    index: int = 0
    direction: int = 1
