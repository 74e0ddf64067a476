from dataclasses import dataclass

from recess.components.common.component import Changing


@dataclass(slots=True)
class Beat(Changing):
    """The closed walk of a teacher on patrol."""

    places: tuple[int, ...]
    index: int = 0
    direction: int = 1
