"""Where the caves of any tree go: a row for each depth, and children as near their parent as there is room for."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from arcade.math import clamp

from recess.state.mountain import RoomState
from recess.views.kit.geometry import Box, Point, between, from_middle

CAVE_WIDTH = 128
CAVE_HEIGHT = 96
_ACROSS = 138
# The margins above, below and beside the caves.
_PEAK = 168
_FOOT = 84
_FLANK = 110


class TunnelEnds(NamedTuple):
    upper: Point
    lower: Point


class _Block(NamedTuple):
    """Caves that touch, and so move as one."""

    start: float
    """The x of its first cave, if it began the row."""
    size: int


class MountainLayout:
    def __init__(self, rooms: list[RoomState], aspect: float, *, packed: bool) -> None:
        """The rooms come level by level, and siblings together, so no two tunnels cross. A pyramid is `packed`."""
        children = defaultdict(list)
        for room in rooms:
            if room["parent"] is not None:
                children[room["parent"]].append(room["id"])
        self._packed = packed
        self.rows = [[0]]
        while row := [child for parent in self.rows[-1] for child in children[parent]]:
            self.rows.append(row)
        xs = _centred(self.rows) if packed else _hung(self.rows, children)
        left = min(xs.values()) - _FLANK
        width = max(xs.values()) - min(xs.values()) + 2 * _FLANK
        # A wide, shallow tree is stretched downward to fill the view.
        filling = (width / aspect - _PEAK - _FOOT - 40) / max(1, len(self.rows) - 1)
        self._down = clamp(filling, 110, 150) if packed else clamp(filling, 124, 260)
        self.centres: dict[int, Point] = {
            room: (xs[room], _PEAK + self._down * depth) for depth, row in enumerate(self.rows) for room in row
        }
        height = _PEAK + self._down * (len(self.rows) - 1) + _FOOT
        self.board = Box(left, 0, width, height + 44 if packed else height)

    def box(self, room: int) -> Box:
        return Box.around(*self.centres[room], CAVE_WIDTH, CAVE_HEIGHT)

    def tunnel(self, parent: int, room: int) -> TunnelEnds:
        """From the floor of the cave above to the roof of this one, so that it passes no other."""
        if self._packed:
            inset = (CAVE_HEIGHT / 2 - 11) / self._down
            start = self.centres[parent]
            end = self.centres[room]
            return TunnelEnds(between(start, end, inset), between(start, end, 1 - inset))
        above = self.box(parent)
        below = self.box(room)
        lean = clamp((below.x - above.x) / 3, -36, 36)
        return TunnelEnds((above.x + lean, above.bottom - 12), (below.x - lean * 0.6, below.top + 14))

    def rooms_in(self, view: Box) -> list[int]:
        near = view.grown(self._down)
        first = max(0, int((near.top - _PEAK) // self._down))
        last = int((near.bottom - _PEAK) // self._down)
        rows = self.rows[first : last + 1]
        return [room for row in rows for room in row if near.left < self.centres[room][0] < near.right]

    def room_at(self, at: Point) -> int | None:
        return next((room for room in self.rooms_in(Box(*at, 0, 0)) if self.box(room).holds(*at)), None)


def _centred(rows: list[list[int]]) -> dict[int, float]:
    return {room: x for row in rows for room, x in zip(row, _side_by_side(0, len(row)), strict=True)}


def _hung(rows: list[list[int]], children: dict[int, list[int]]) -> dict[int, float]:
    xs = {0: 0.0}
    for above, row in pairwise(rows):
        wishes = [x for parent in above for x in _side_by_side(xs[parent], len(children[parent]))]
        xs.update(zip(row, _spaced(wishes), strict=True))
    for row in reversed(rows[1:]):  # Then the parents move over their children, as far as there is room.
        wishes = [fmean(xs[child] for child in children[room] or [room]) for room in row]
        xs.update(zip(row, _spaced(wishes), strict=True))
    return xs


def _side_by_side(middle: float, count: int) -> list[float]:
    return [middle + from_middle(index, count) * _ACROSS for index in range(count)]


def _spaced(wishes: list[float]) -> list[float]:
    """The nearest positions that keep their order and distance: caves that would overlap move as one block."""
    blocks: list[_Block] = []
    for index, wish in enumerate(wishes):
        block = _Block(wish - index * _ACROSS, 1)
        while blocks and blocks[-1].start > block.start:
            other = blocks.pop()
            size = block.size + other.size
            block = _Block((block.start * block.size + other.start * other.size) / size, size)
        blocks.append(block)
    starts = [block.start for block in blocks for _ in range(block.size)]
    return [start + index * _ACROSS for index, start in enumerate(starts)]
