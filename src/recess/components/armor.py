from dataclasses import dataclass

from recess.components.common.component import Changing


@dataclass(slots=True)
class Armor(Changing):
    points: int
    full: int

    def twin(self) -> "Armor":
        return Armor(self.points, self.full)
