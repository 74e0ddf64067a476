"""Where the caves of any tree go: a row for each depth, and children as near their parent as there is room for."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean

from arcade.math import clamp

from recess.game import Json
from recess.views.kit.geometry import Box, Point, between

CAVE_WIDTH, CAVE_HEIGHT = 128, 96
_ACROSS, _DOWN, _PACKED_DOWN = 138, (124, 260), (110, 150)
_PEAK, _FOOT, _FLANK = 168, 84, 110


class MountainLayout:
    def __init__(self, rooms: list[Json], aspect: float, *, packed: bool = False) -> None:
        """The rooms come level by level, and siblings together, so no two tunnels cross. A pyramid is `packed`."""
        children = defaultdict(list)
        for room in rooms[1:]:
            children[room["parent"]].append(room["id"])
        self.packed, self.rows = packed, [[0]]
        while row := [child for parent in self.rows[-1] for child in children[parent]]:
            self.rows.append(row)
        xs = _centred(self.rows) if packed else _hung(self.rows, children)
        left, width = min(xs.values()) - _FLANK, max(xs.values()) - min(xs.values()) + 2 * _FLANK
        # A wide, shallow tree is stretched downward to fill the view.
        filling = (width / aspect - _PEAK - _FOOT - 40) / max(1, len(self.rows) - 1)
        self._down = clamp(filling, *(_PACKED_DOWN if packed else _DOWN))
        self.centres: dict[int, Point] = {
            room: (xs[room], _PEAK + self._down * depth) for depth, row in enumerate(self.rows) for room in row
        }
        self.board = Box(left, 0, width, _PEAK + self._down * (len(self.rows) - 1) + _FOOT + 44 * packed)

    def box(self, room: int) -> Box:
        return Box.around(*self.centres[room], CAVE_WIDTH, CAVE_HEIGHT)

    def tunnel(self, parent: int, room: int) -> tuple[Point, Point]:
        """From the floor of the cave above to the roof of this one, so that it passes no other."""
        above, below = self.box(parent), self.box(room)
        if self.packed:
            inset = (CAVE_HEIGHT / 2 - 11) / self._down
            ends = self.centres[parent], self.centres[room]
            return between(*ends, inset), between(*ends, 1 - inset)
        lean = clamp((below.x - above.x) / 3, -36, 36)
        return (above.x + lean, above.bottom - 12), (below.x - lean * 0.6, below.top + 14)

    def rooms_in(self, view: Box) -> list[int]:
        near = view.grown(self._down)
        rows = self.rows[max(0, int((near.top - _PEAK) // self._down)) : int((near.bottom - _PEAK) // self._down) + 1]
        return [room for row in rows for room in row if near.left < self.centres[room][0] < near.right]

    def room_at(self, at: Point) -> int | None:
        return next((room for room in self.rooms_in(Box(*at, 0, 0)) if self.box(room).holds(*at)), None)


def _centred(rows: list[list[int]]) -> dict[int, float]:
    return {room: x for row in rows for room, x in zip(row, _side_by_side(0, len(row)), strict=True)}


def _hung(rows: list[list[int]], children: dict[int, list[int]]) -> dict[int, float]:
    xs = {0: 0.0}
    for above, row in pairwise(rows):
        wishes = [x for parent in above for x in _side_by_side(xs[parent], len(children[parent]))]
        xs |= zip(row, _spaced(wishes), strict=True)
    for row in reversed(rows[1:]):  # Then the parents move over their children, as far as there is room.
        wishes = [fmean(xs[child] for child in children[room] or [room]) for room in row]
        xs |= zip(row, _spaced(wishes), strict=True)
    return xs


def _side_by_side(middle: float, count: int) -> list[float]:
    return [middle + (index - (count - 1) / 2) * _ACROSS for index in range(count)]


def _spaced(wishes: list[float]) -> list[float]:
    """The nearest positions that keep their order and distance: caves that would overlap move as one block."""
    blocks: list[tuple[float, int]] = []  # The x of each block's first cave if it began the row, and its size.
    for index, wish in enumerate(wishes):
        start, size = wish - index * _ACROSS, 1
        while blocks and blocks[-1][0] > start:
            other, more = blocks.pop()
            start, size = (start * size + other * more) / (size + more), size + more
        blocks.append((start, size))
    starts = [start for start, size in blocks for _ in range(size)]
    return [start + index * _ACROSS for index, start in enumerate(starts)]
