"""Draws mountains at random, and keeps the first that is fair and worth solving."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from math import prod
from typing import NamedTuple

from recess.components.mountain.hunt import Caves
from recess.content.definitions.pyramid import Pyramid
from recess.engine.rng import Rng
from recess.engine.tree import tunnels_between
from recess.worlds.mountain.lattice import Lattice, lattice
from recess.worlds.mountain.names import room_names
from recess.worlds.mountain.solver import Chart, Deductions

_MOST_DRAWS = 600


class Puzzle(NamedTuple):
    """A mountain with its secrets."""

    chart: Chart
    scales: int
    lairs: frozenset[int]

    @property
    def way(self) -> list[int]:
        return self.chart.dead_ends[self.scales]

    def deductions(self, visited: Sequence[int]) -> Deductions:
        stench = {room: len(self.lairs.intersection(self.chart.touches[room])) for room in visited}
        echo = {room: tunnels_between(self.chart.parents, room, self.scales) for room in visited}
        return Deductions(self.chart, stench, echo)

    def solution(self) -> list[int] | None:
        """The rooms that the solver enters, or None if it would have to guess."""
        visited = [0]
        while (room := self.deductions(visited).next_room()) is not None:
            visited.append(room)
            if room == self.scales:
                return visited[1:]
        return None

    def needs_a_detour(self) -> bool:
        """Whether the clues on the true way are not enough, even for someone who never takes a wrong turn."""
        way = self.way
        return any(way[step] not in self.deductions(way[:step]).safe for step in range(1, len(way)))

    def risk_by_echo_alone(self) -> float:
        """The chance of death for a hunter who tries, in random order, the tunnels that the echo allows."""
        way = self.way
        tempting = {room for other in self.chart.dead_ends.values() if len(other) == len(way) for room in other}
        traps = Counter(self.chart.parents[lair] for lair in self.lairs & tempting)
        return 1 - prod(1 / (1 + traps[room]) for room in way)

    def is_challenging(self) -> bool:
        return self.risk_by_echo_alone() >= 0.5 and self.needs_a_detour()


@lru_cache(maxsize=16)
def generate(pyramid: Pyramid, seed: int) -> tuple[Caves, Puzzle]:
    puzzle = _fair_puzzle(pyramid, Rng.stream(seed, "pyramid"))
    names = room_names(pyramid.rooms, Rng.stream(seed, "room names"))
    chart = puzzle.chart
    par = len(puzzle.solution() or ())
    return Caves(names, tuple(chart.parents), tuple(map(tuple, chart.touches)), par), puzzle


def draw(pyramid: Pyramid, rng: Rng) -> Puzzle:
    """The scales are in the lower half, and no Wumpus is on the way to them. It may well need a guess."""
    packing = lattice(pyramid.children, pyramid.rows)
    chart = Chart(packing.dig(rng), packing.touches)
    scales = rng.pick([room for room in chart.dead_ends if 2 * packing.rows[room] >= pyramid.rows])
    free = [room for room in range(pyramid.rooms) if room not in chart.dead_ends[scales]]
    return Puzzle(chart, scales, frozenset(rng.sample(free, pyramid.wumpuses)))


def _fair_puzzle(pyramid: Pyramid, rng: Rng) -> Puzzle:
    """If no draw is both solvable and challenging, solvable will do."""
    rejected = []
    for _ in range(_MOST_DRAWS):
        puzzle = draw(pyramid, rng)
        if not (pyramid.gentle or puzzle.is_challenging()):
            rejected.append(puzzle)
        elif puzzle.solution():
            return puzzle
    solvable = next((puzzle for puzzle in rejected if puzzle.solution()), None)
    return solvable or _stroll(lattice(pyramid.children, pyramid.rows), pyramid.wumpuses, rng)


def _stroll(packing: Lattice, wumpuses: int, rng: Rng) -> Puzzle:
    """The last resort: down the left edge, with no stench on the way."""
    chart = Chart(packing.dig(rng), packing.touches)
    corner = packing.rows.index(packing.rows[-1])
    near = {other for room in chart.dead_ends[corner] for other in packing.touches[room]}
    far = [room for room in range(len(packing.rows)) if room not in near]
    return Puzzle(chart, corner, frozenset(rng.sample(far, wumpuses)))
