"""The ordered query, and its cache. Private to the engine."""

from collections.abc import Mapping
from typing import Any

import esper

from recess.components.position import Position

Types = tuple[type, ...]
Row = tuple[Any, ...]
"""An entity, and then those of its components that were asked for."""


class Query:
    """Those of one layer who have some components.

    esper's answers have no order, and any change anywhere makes it work them all out again. So it is asked once, and
    the layer then keeps the answer up to date as entities come, move and go.
    """

    __slots__ = ("order", "places", "rows", "types")

    def __init__(self, types: Types, members: Mapping[int, Position]) -> None:
        self.types = types
        found: list[tuple[int, Row]] = esper.get_components(*types)
        self.rows = {entity: (entity, *components) for entity, components in found if entity in members}
        self.order: list[int] | None = None
        """The acting order, if it still holds. Those who have since left may be in it."""
        self.places: set[int] | None = None
        """Where they are, if that still holds."""

    def offer(self, entity: int, components: Mapping[type, Any]) -> None:
        """An entity is new, or has a new component."""
        row = [entity]
        for component_type in self.types:
            if component_type not in components:
                return
            row.append(components[component_type])
        self.rows[entity] = tuple(row)
        self.order = None
        self.places = None
