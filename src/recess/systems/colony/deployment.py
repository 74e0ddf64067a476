"""Where an ant may stand, and putting it there."""

from collections.abc import Sequence

import esper

from recess.components.common.component import Component
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.engine.scene import Scene
from recess.systems.colony.royalty import settle_claim


def objection(scene: Scene, ant: Sequence[Component], place: int) -> str | None:
    """Why an ant with these components cannot stand in a place, as the end of a sentence about it."""
    if place in scene.board.water and not _has(ant, Watersafe):
        return "cannot swim"
    occupants = scene.at(ANT, place)
    if occupants and not _can_share(ant, occupants):
        return "has no room there"
    return None


def enlist(scene: Scene, kind: str, place: int, ant: Sequence[Component]) -> int:
    """A container stands in front of its guest, whichever came first."""
    return scene.spawn(ANT, kind, place, settle_claim(scene, ant, place), front=_has(ant, Container))


def _can_share(ant: Sequence[Component], occupants: Sequence[int]) -> bool:
    """A place holds two only if exactly one of them is a container."""
    return len(occupants) == 1 and esper.has_component(occupants[0], Container) != _has(ant, Container)


def _has(ant: Sequence[Component], component: type) -> bool:
    return component in map(type, ant)
