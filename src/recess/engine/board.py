"""The ground of a world: a graph of numbered places that never changes during a game."""

from collections import deque
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from recess.components.common.area import Area

NOWHERE = -1
"""The place of a thing that is in the game but off the board."""


@dataclass(frozen=True)
class Board:
    exits: Sequence[Mapping[str, int]]
    """For each place, the name of each way out and where it leads."""
    width: int = 1
    """On a grid, places are numbered row by row, this many to a row."""
    water: frozenset[int] = frozenset()
    height: int = 1
    """The rows that an aim can reach into."""

    @cached_property
    def dead_ends(self) -> frozenset[int]:
        """The places with no way out."""
        return frozenset(place for place, exits in enumerate(self.exits) if not exits)

    def place_at(self, row: int, column: int) -> int:
        return row * self.width + column

    def is_on_the_grid(self, place: int) -> bool:
        """A board may have more places after its rows, as a colony has the queen's chamber."""
        return place < self.width * self.height

    def in_area(self, place: int, area: Area) -> tuple[int, ...]:
        """Nearest first. Among those equally near, its own row comes first, and then ahead before behind."""
        return _in_area(place, self.width, self.height, area)

    def is_in_area(self, place: int, centre: int, area: Area) -> bool:
        step = (place % self.width - centre % self.width) * area.ahead
        aside = place // self.width - centre // self.width
        return area.reach[0] <= step <= area.reach[1] and area.rows[0] <= aside <= area.rows[1]

    def columns_between(self, one: int, other: int) -> int:
        return abs(one % self.width - other % self.width)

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


@lru_cache(maxsize=4096)
def _in_area(place: int, width: int, height: int, area: Area) -> tuple[int, ...]:
    own_row, own_column = divmod(place, width)
    near, far = area.reach
    first, last = area.rows
    steps = [(column - own_column) * area.ahead for column in range(width)]
    steps = [step for step in steps if near <= step <= far]
    asides = [row - own_row for row in range(max(height, own_row + 1)) if first <= row - own_row <= last]
    cells = sorted((abs(step), abs(aside), step < 0, aside, step) for step in steps for aside in asides)
    return tuple(place + aside * width + step * area.ahead for *_, aside, step in cells)
