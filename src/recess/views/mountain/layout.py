"""Where the caves of any tree go: a row for each depth, and children as near their parent as there is room for."""

from collections import defaultdict
from statistics import fmean

from recess.game import Json
from recess.views.kit.geometry import Box, Point, clamp

CAVE_WIDTH, CAVE_HEIGHT = 128, 96
_ACROSS, _DOWN = 138, (124, 260)
_PEAK, _FOOT, _FLANK = 168, 84, 110


class Layout:
    def __init__(self, rooms: list[Json], aspect: float) -> None:
        """The rooms come level by level, and siblings together, so no two tunnels cross."""
        children = defaultdict(list)
        for room in rooms[1:]:
            children[room["parent"]].append(room["id"])
        self.rows, xs = [[0]], {0: 0.0}
        while row := [child for parent in self.rows[-1] for child in children[parent]]:
            wishes = [
                xs[parent] + (index - (len(children[parent]) - 1) / 2) * _ACROSS
                for parent in self.rows[-1]
                for index in range(len(children[parent]))
            ]
            xs |= zip(row, _spaced(wishes), strict=True)
            self.rows.append(row)
        for row in reversed(self.rows[1:]):  # Then the parents move over their children, as far as there is room.
            wishes = [fmean(xs[child] for child in children[room] or [room]) for room in row]
            xs |= zip(row, _spaced(wishes), strict=True)
        left, width = min(xs.values()) - _FLANK, max(xs.values()) - min(xs.values()) + 2 * _FLANK
        # A wide, shallow tree is stretched downward to fill the view.
        self._down = clamp((width / aspect - _PEAK - _FOOT - 40) / max(1, len(self.rows) - 1), *_DOWN)
        self.centres: dict[int, Point] = {
            room: (xs[room], _PEAK + self._down * depth) for depth, row in enumerate(self.rows) for room in row
        }
        self.board = Box(left, 0, width, _PEAK + self._down * (len(self.rows) - 1) + _FOOT)

    def box(self, room: int) -> Box:
        return Box.around(*self.centres[room], CAVE_WIDTH, CAVE_HEIGHT)

    def rooms_in(self, view: Box) -> list[int]:
        near = view.grown(self._down)
        rows = self.rows[max(0, int((near.top - _PEAK) // self._down)) : int((near.bottom - _PEAK) // self._down) + 1]
        return [room for row in rows for room in row if near.left < self.centres[room][0] < near.right]

    def room_at(self, at: Point) -> int | None:
        return next((room for room in self.rooms_in(Box(*at, 0, 0)) if self.box(room).holds(*at)), None)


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
