"""The ground of a world: a graph of numbered places that never changes during a game."""

from collections import deque
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

NOWHERE = -1
"""The place of a thing that is in the game but off the board."""


@dataclass(frozen=True)
class Board:
    exits: Sequence[Mapping[str, int]]
    """For each place, the name of each way out and where it leads."""
    width: int = 1
    """On a grid, places are numbered row by row, this many to a row."""
    water: frozenset[int] = frozenset()

    @cached_property
    def dead_ends(self) -> frozenset[int]:
        """The places with no way out."""
        return frozenset(place for place, exits in enumerate(self.exits) if not exits)

    def place_at(self, row: int, column: int) -> int:
        return row * self.width + column

    def route(self, start: int, goals: Collection[int], avoid: Container[int] = ()) -> list[str] | None:
        """The exits that lead to the nearest goal, or None if there is no way to any."""
        if not goals:
            return None
        came_by: dict[int, tuple[int, str] | None] = {start: None}
        queue = deque([start])
        while queue:
            place = queue.popleft()
            if place in goals:
                steps = []
                while link := came_by[place]:
                    place, name = link
                    steps.append(name)
                return steps[::-1]
            for name, neighbour in self.exits[place].items():
                if neighbour not in came_by and neighbour not in avoid:
                    came_by[neighbour] = (place, name)
                    queue.append(neighbour)
        return None

    def distances(self, starts: Iterable[int], avoid: Container[int] = ()) -> dict[int, int]:
        """The steps from the nearest start to each place that can be reached, nearest first."""
        steps = dict.fromkeys(starts, 0)
        queue = list(steps)
        for place in queue:
            onward = steps[place] + 1
            for neighbour in self.exits[place].values():
                if neighbour not in steps and neighbour not in avoid:
                    steps[neighbour] = onward
                    queue.append(neighbour)
        return steps

    def along(self, start: int, route: Iterable[str]) -> list[int]:
        """The places that a route leads through, without its start."""
        places = []
        place = start
        for step in route:
            place = self.exits[place].get(step, place)
            places.append(place)
        return places


def around(place: int, width: int) -> list[int]:
    """The eight cells of a grid that touch one. Those above or below the grid are numbers that no place has."""
    sideways = [right for right in (-1, 0, 1) if 0 <= place % width + right < width]
    return [place + down + right for down in (-width, 0, width) for right in sideways if down or right]


@lru_cache(maxsize=16384)
def in_reach(place: int, width: int, ahead: int, reach: tuple[int, int]) -> tuple[int, ...]:
    """The cells of a place's row that are `[near, far]` steps ahead of it: nearest first, and ahead before behind.

    `ahead` is 1 for one who faces right, and -1 for one who faces left.
    """
    near, far = reach
    row_start = place - place % width
    distances = {cell: (cell - place) * ahead for cell in range(row_start, row_start + width)}
    cells = [cell for cell, distance in distances.items() if near <= distance <= far]
    return tuple(sorted(cells, key=lambda cell: (abs(distances[cell]), distances[cell] < 0)))
