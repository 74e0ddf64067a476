"""What the colony can afford to lose."""

from recess.components.colony.resources import Hearts, Throne
from recess.engine.events import HeartsChanged
from recess.engine.scene import Scene


def change_hearts(scene: Scene, insect: int, by: int) -> None:
    """A level without hearts is lost with the first. None comes back once all are gone."""
    throne = scene.resources[Throne]
    if throne.breached:
        return
    hearts = scene.resources.get(Hearts) or Hearts(1, 1)
    left = max(0, min(hearts.full, hearts.left + by))
    if left != hearts.left:
        scene.events.append(HeartsChanged(scene.ids[insect], left - hearts.left))
    hearts.left = left
    throne.breached = not left
