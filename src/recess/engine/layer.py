from collections.abc import Mapping
from typing import Any

from recess.engine.place_index import PlaceIndex
from recess.engine.query import Query, Types


class Layer(PlaceIndex):
    """An index that keeps the queries on it up to date. Private to the engine."""

    def __init__(self) -> None:
        super().__init__()
        self._queries: dict[Types, Query] = {}

    def query(self, types: Types) -> Query:
        query = self._queries.get(types)
        if query is None:
            query = Query(types, self)
            self._queries[types] = query
        return query

    def offer(self, entity: int, components: Mapping[type, Any]) -> None:
        for types, query in self._queries.items():
            if types[0] in components:
                query.offer(entity, components)

    def refit(self, entity: int, components: Mapping[type, Any]) -> None:
        """It now has these components, and no others."""
        for query in self._queries.values():
            if query.rows.pop(entity, None):
                query.forget_positions()
        self.offer(entity, components)

    def remove(self, entity: int) -> None:
        place = self.place_of[entity]
        super().remove(entity)
        for query in self._queries.values():
            if entity in query.rows:
                query.drop(entity, place)

    def move(self, steps: Mapping[int, int]) -> list[int]:
        for query in self._queries.values():
            if query.rows:
                query.forget_positions()
        return super().move(steps)
