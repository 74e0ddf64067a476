from dataclasses import dataclass

from recess.components.common.component import Changing


@dataclass(slots=True)
class Position(Changing):
    """Where a thing stands. Only `Scene.move` changes it, so that the scene knows who is where."""

    layer: str
    place: int
