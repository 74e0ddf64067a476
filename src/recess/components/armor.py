from dataclasses import dataclass

from recess.components.common.component import Changing


@dataclass(slots=True)
class Armor(Changing):
    """An insect falls when its points run out."""

    points: int
    full: int

    @property
    def lost(self) -> int:
        return self.full - self.points
