"""The ordered query, and its cache. Private to the engine."""

from collections.abc import Iterator, Mapping, Set
from typing import Any

import esper

from recess.engine.board import Board
from recess.engine.place_index import PlaceIndex

Types = tuple[type, ...]
Row = tuple[Any, ...]
"""An entity, and then those of its components that were asked for."""
_Lookout = tuple[int, tuple[int, ...], set[int]]
"""An entity, the places that it reaches, and the occupied places of one layer that it aims at."""


class Query:
    """Those of one layer who have some components.

    esper's answers have no order, and any change anywhere makes it work them all out again. So it is asked once, and
    the answer is then kept up to date as entities come, move and go.
    """

    def __init__(self, types: Types, index: PlaceIndex) -> None:
        self._types = types
        self._index = index
        self.rows: dict[int, Row] = {}
        found: list[tuple[int, Row]] = esper.get_components(*types)
        for entity, components in found:
            if entity in index.place_of:
                self.rows[entity] = (entity, *components)
        self._lookouts_of: dict[int, list[_Lookout]] = {}
        self._forget_order()

    def forget_positions(self) -> None:
        self._lookouts_of.clear()
        self._forget_order()

    def _forget_order(self) -> None:
        self._order: list[int] | None = None
        self._places: set[int] | None = None
        self._lookouts: list[_Lookout] | None = None

    def offer(self, entity: int, components: Mapping[type, Any]) -> None:
        """An entity is new, or has a new component."""
        row = [entity]
        for component_type in self._types:
            if component_type not in components:
                return
            row.append(components[component_type])
        self.rows[entity] = tuple(row)
        self._lookouts_of.pop(entity, None)
        self._forget_order()

    def drop(self, entity: int, place: int) -> None:
        """It stays in the order, where it does no harm: whoever reads that checks who is still there."""
        del self.rows[entity]
        self._lookouts_of.pop(entity, None)
        if self._places and self.rows.keys().isdisjoint(self._index.at(place)):
            self._places.remove(place)

    def order(self) -> list[int]:
        if self._order is None:
            everyone = self._index.entities
            if len(everyone) == len(self.rows):  # As for a swarm's flying, which is asked for anew in every turn.
                self._order = everyone.copy()
            else:
                self._order = list(filter(self.rows.__contains__, everyone))
        return self._order

    def places(self) -> set[int]:
        if self._places is None:
            self._places = set(map(self._index.place_of.__getitem__, self.rows))
        return self._places

    def with_target(
        self, actors: Set[int], layer: str, layers: Mapping[str, PlaceIndex], board: Board
    ) -> Iterator[Row]:
        """Those actors whose first component, which is `Aimed`, has somebody in its area when their turn comes."""
        if self._lookouts is None:
            self._lookouts = []
            for entity in filter(self.rows.__contains__, self.order()):
                if entity not in self._lookouts_of:
                    area = self.rows[entity][1].area(layer)
                    places = board.in_area(self._index.place_of[entity], area)
                    self._lookouts_of[entity] = [(entity, places, layers[name].occupied) for name in area.layers]
                self._lookouts += self._lookouts_of[entity]
        latest = None  # One that aims at two layers is listed twice in a row.
        for entity, places, occupied in self._lookouts:
            if not occupied.isdisjoint(places) and entity in actors and entity != latest and entity in self.rows:
                latest = entity
                yield self.rows[entity]
