"""How things come onto the board and leave it."""

from collections.abc import Sequence
from functools import lru_cache

import esper

from recess.components.common.component import Component
from recess.components.common.kind import Kind
from recess.components.position import Position
from recess.engine.scene import Scene

_kind = lru_cache(maxsize=1024)(Kind)


def spawn(scene: Scene, layer: str, kind: str, place: int, components: Sequence[Component], front: bool = False) -> int:
    scene.clock.ids_given += 1
    return scene.create(layer, place, scene.clock.ids_given, [_kind(kind), Position(layer, place), *components], front)


def despawn(scene: Scene, entity: int) -> None:
    position = position_of(entity)
    scene.lift(entity, position.layer, position.place)
    scene.delete(entity)


def position_of(entity: int) -> Position:
    return esper.component_for_entity(entity, Position)


def kind_of(entity: int) -> str:
    return esper.component_for_entity(entity, Kind).id
