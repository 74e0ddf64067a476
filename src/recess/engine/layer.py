"""The index of who is where. Private to the engine."""

from collections.abc import Collection, Mapping
from itertools import chain
from typing import Any

from recess.components.position import Position
from recess.engine.query import Query, Types


class Layer:
    """The entities of one sort that are on the board. Acting order is by place, and then by order within the place."""

    def __init__(self) -> None:
        self.places: dict[int, list[int]] = {}
        """Only those that have somebody in them."""
        self.positions: dict[int, Position] = {}
        self.queries: dict[Types, Query] = {}

    def everyone(self) -> list[int]:
        return list(chain.from_iterable(map(self.places.__getitem__, sorted(self.places))))

    def query(self, types: Types) -> Query:
        if types not in self.queries:
            self.queries[types] = Query(types, self.positions)
        return self.queries[types]

    def in_order(self, query: Query) -> list[int]:
        if query.order is None:
            query.order = self.everyone()
            if len(query.rows) < len(query.order):
                query.order = list(filter(query.rows.__contains__, query.order))
        return query.order

    def in_order_at(self, query: Query, places: Collection[int]) -> list[int]:
        found = []
        for place in sorted(self.places.keys() & places):
            for entity in self.places[place]:
                if entity in query.rows:
                    found.append(entity)
        return found

    def places_of(self, query: Query) -> set[int]:
        if query.places is None:
            query.places = {self.positions[entity].place for entity in query.rows}
        return query.places

    def add(self, entity: int, components: Mapping[type, Any], *, front: bool) -> None:
        position = components[Position]
        self.positions[entity] = position
        occupants = self.places.setdefault(position.place, [])
        occupants.insert(0 if front else len(occupants), entity)
        self.update_queries(entity, components)

    def update_queries(self, entity: int, components: Mapping[type, Any]) -> None:
        for types, query in self.queries.items():
            if types[0] in components:
                query.offer(entity, components)

    def move(self, steps: Mapping[int, int]) -> list[int]:
        places = self.places
        positions = self.positions
        moved = []
        for entity, goal in steps.items():
            position = positions[entity]
            start = position.place
            if start == goal:
                continue
            position.place = goal
            moved.append(entity)
            if len(places[start]) == 1:
                party = places.pop(start)
            else:
                places[start].remove(entity)
                party = [entity]
            if goal in places:
                places[goal] += party
            else:
                places[goal] = party
        for query in self.queries.values():
            query.order = None
            query.places = None
        return moved

    def remove(self, entity: int) -> None:
        place = self.positions.pop(entity).place
        self.places[place].remove(entity)
        if not self.places[place]:
            del self.places[place]
        for query in self.queries.values():
            if entity in query.rows:
                del query.rows[entity]
                query.places = None
