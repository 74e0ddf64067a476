"""How things come onto the board and leave it."""

from collections.abc import Sequence

import esper

from recess.components.identity import Identity
from recess.components.position import Position
from recess.engine.component import Component
from recess.engine.scene import Scene


def spawn(
    scene: Scene, layer: str, kind: str, place: int, components: Sequence[Component], *, front: bool = False
) -> int:
    scene.clock.ids_given += 1
    identity = Identity(scene.clock.ids_given, kind)
    return scene.create(layer, place, [identity, Position(layer, place), *components], front=front)


def despawn(scene: Scene, entity: int) -> None:
    """Delete at once: esper's deferred deletion would let the dead act."""
    position = position_of(entity)
    scene.lift(entity, position.layer, position.place)
    esper.delete_entity(entity, immediate=True)


def position_of(entity: int) -> Position:
    return esper.component_for_entity(entity, Position)


def id_of(entity: int) -> int:
    return esper.component_for_entity(entity, Identity).id


def kind_of(entity: int) -> str:
    return esper.component_for_entity(entity, Identity).kind
