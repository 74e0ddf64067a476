"""The ground of a world: a graph of numbered places that never changes during a game."""

from collections import deque
from collections.abc import Collection, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass

NOWHERE = -1
"""The place of a thing that is in the game but off the board."""


@dataclass(frozen=True, slots=True)
class Board:
    exits: Sequence[Mapping[str, int]]
    """For each place, the name of each way out and where it leads."""
    width: int = 1
    """On a grid, places are numbered row by row, this many to a row."""
    water: frozenset[int] = frozenset()

    def route(self, start: int, goals: Collection[int], avoid: Container[int] = ()) -> list[str] | None:
        """The exits that lead to the nearest goal, or None if there is no way to any."""
        came_by: dict[int, tuple[int, str] | None] = {start: None}
        queue = deque([start] if goals else [])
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

    def reachable(self, starts: Iterable[int], avoid: Container[int] = ()) -> set[int]:
        seen = set(starts)
        stack = list(seen)
        while stack:
            for neighbour in self.exits[stack.pop()].values():
                if neighbour not in seen and neighbour not in avoid:
                    seen.add(neighbour)
                    stack.append(neighbour)
        return seen
