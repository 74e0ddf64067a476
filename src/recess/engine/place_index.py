"""Who is where. Private to the engine."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Set

from recess.components.position import Position


class PlaceIndex:
    """The entities of one layer in acting order: by place, and then by order within the place.

    It is one sorted list, because then a whole swarm moves with one sort.
    """

    def __init__(self) -> None:
        self.entities: list[int] = []
        self.place_of: dict[int, int] = {}
        self.occupied: set[int] = set()
        self._places: list[int] = []  # Side by side with the entities, to search in.
        self._positions: dict[int, Position] = {}

    def at(self, place: int) -> list[int]:
        if place not in self.occupied:
            return []
        return self.entities[bisect_left(self._places, place) : bisect_right(self._places, place)]

    def at_any(self, places: Set[int]) -> list[int]:
        found = []
        for place in sorted(self.occupied & places):
            found += self.at(place)
        return found

    def add(self, entity: int, position: Position, front: bool) -> None:
        place = position.place
        index = bisect_left(self._places, place) if front else bisect_right(self._places, place)
        self.entities.insert(index, entity)
        self._places.insert(index, place)
        self.place_of[entity] = place
        self._positions[entity] = position
        self.occupied.add(place)

    def remove(self, entity: int) -> None:
        del self._positions[entity]
        place = self.place_of.pop(entity)
        first = bisect_left(self._places, place)
        del self.entities[self.entities.index(entity, first)]
        del self._places[first]
        if first == len(self._places) or self._places[first] != place:
            self.occupied.remove(place)

    def move(self, steps: Mapping[int, int]) -> list[int]:
        positions = self._positions
        moved = []
        for entity, goal in steps.items():
            position = positions[entity]
            if position.place != goal:
                position.place = goal
                moved.append(entity)
        self.place_of.update(steps)
        # The sort is stable, so those who moved come after those who stayed, in the order of their steps.
        movers = set(moved)
        self.entities = [entity for entity in self.entities if entity not in movers] + moved
        self.entities.sort(key=self.place_of.__getitem__)
        self._places = list(map(self.place_of.__getitem__, self.entities))
        self.occupied.clear()
        self.occupied.update(self._places)
        return moved
