"""What happens to the colony's food at the end of a turn."""

from recess.components.colony.resources import Larder
from recess.engine.scene import Scene


def restock(scene: Scene, income: int, limit: int | None) -> None:
    larder = scene.resources[Larder]
    larder.food += income
    if limit is not None:
        larder.food = min(larder.food, limit)
