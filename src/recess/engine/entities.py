"""What every entity has."""

import esper

from recess.components.common.kind import Kind
from recess.components.position import Position


def position_of(entity: int) -> Position:
    return esper.component_for_entity(entity, Position)


def kind_of(entity: int) -> str:
    return esper.component_for_entity(entity, Kind).id
