"""How a pyramid's rooms are packed. They are numbered row by row from the top."""

from functools import cache
from typing import NamedTuple

from recess.content.definitions.pyramid import row_width
from recess.engine.rng import Rng


class Lattice(NamedTuple):
    rows: tuple[int, ...]
    """The row of each room."""
    touches: tuple[tuple[int, ...], ...]

    def dig(self, rng: Rng) -> tuple[int | None, ...]:
        """A parent for each room, among those that touch it from above. They never fall back, so no tunnels cross."""
        parents = [0]
        for room in range(1, len(self.rows)):
            above = [other for other in self.touches[room] if self.rows[other] < self.rows[room]]
            parents.append(rng.pick([other for other in above if other >= parents[-1]]))
        return (None, *parents[1:])


@cache
def lattice(children: int, rows: int) -> Lattice:
    """Hexagonal for two children, where up to six rooms touch; square for three, where corners count and eight do."""
    cells = []
    for row in range(rows):
        leftmost = -(children - 1) * row
        # A column is half a room wide.
        cells += [(row, leftmost + 2 * index) for index in range(row_width(children, row))]
    touches = tuple(_touching(room, cells) for room in range(len(cells)))
    return Lattice(tuple(row for row, _ in cells), touches)


def _touching(room: int, cells: list[tuple[int, int]]) -> tuple[int, ...]:
    row, column = cells[room]
    return tuple(
        other
        for other, (other_row, other_column) in enumerate(cells)
        if other != room and abs(other_row - row) <= 1 and abs(other_column - column) <= 2
    )
