"""Where the caves of any tree go: a row for each depth, and children as near their parent as there is room for."""

from collections import defaultdict
from itertools import groupby

from recess.game import Json
from recess.views.kit.geometry import Box, Point

CAVE_WIDTH, CAVE_HEIGHT = 128, 96
_ACROSS, DOWN = 138, 124
_PEAK, _FOOT, _FLANK = 168, 84, 130


class Layout:
    def __init__(self, rooms: list[Json]) -> None:
        """The rooms come level by level, and siblings together, so no two tunnels cross."""
        depths, rows = {0: 0}, defaultdict(list)
        for room in rooms[1:]:
            depths[room["id"]] = depths[room["parent"]] + 1
            rows[depths[room["id"]]].append(room)
        self.centres: dict[int, Point] = {0: (0, _PEAK)}
        self.rows = [[0]]
        for depth, row in rows.items():
            wishes = []
            for parent, children in groupby(row, key=lambda room: room["parent"]):
                count = len(list(children))
                wishes += [self.centres[parent][0] + (index - (count - 1) / 2) * _ACROSS for index in range(count)]
            self.centres |= {
                room["id"]: (x, _PEAK + DOWN * depth) for room, x in zip(row, _spaced(wishes), strict=True)
            }
            self.rows.append([room["id"] for room in row])
        left, right = min(x for x, _ in self.centres.values()), max(x for x, _ in self.centres.values())
        self.board = Box(left - _FLANK, 0, right - left + 2 * _FLANK, _PEAK + DOWN * len(rows) + _FOOT)

    def box(self, room: int) -> Box:
        return Box.around(*self.centres[room], CAVE_WIDTH, CAVE_HEIGHT)

    def rooms_in(self, view: Box) -> list[int]:
        near = view.grown(DOWN)
        rows = self.rows[max(0, int((near.top - _PEAK) // DOWN)) : int((near.bottom - _PEAK) // DOWN) + 1]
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
