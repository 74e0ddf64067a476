"""Where an ant may stand, and putting it there."""

from collections.abc import Sequence

from recess.components.common.component import Component
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.engine.scene import Scene
from recess.systems.bodyguard_protection import BodyguardProtection
from recess.systems.colony.royalty import settle_claim
from recess.systems.presence import spawn


def objection(scene: Scene, ant: Sequence[Component], place: int) -> str | None:
    """Why an ant with these components cannot stand in a place, as the end of a sentence about it."""
    if place in scene.board.water and Watersafe not in map(type, ant):
        return "cannot swim"
    occupants = scene.layers[ANT].places.get(place)
    if occupants and not BodyguardProtection.has_room(occupants, for_container=Container in map(type, ant)):
        return "has no room there"
    return None


def enlist(scene: Scene, kind: str, place: int, ant: Sequence[Component]) -> int:
    in_front = place in scene.layers[ANT].places and Container in map(type, ant)
    return spawn(scene, ANT, kind, place, settle_claim(scene, ant, place), in_front)
