from dataclasses import dataclass

from recess.components.common.component import Changing


@dataclass(slots=True)
class Position(Changing):
    """Where a thing stands. Only `systems.presence` and `systems.movement` change it, with the scene's index."""

    layer: str
    place: int

    def twin(self) -> "Position":
        return Position(self.layer, self.place)
