"""A tilted view of the yard: cells are wider than they are tall."""

from collections.abc import Sequence

from recess.content.definitions.grounds import DIRECTIONS
from recess.game import Json
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import BLUE, ORANGE, PURPLE, TEAL

WIDE, TALL = 42, 33
_LEFT, _TOP = 26, 38
_SEAT_COLORS = (TEAL, PURPLE, ORANGE, BLUE)
Cell = tuple[int, int]
"""Row and column."""


def seat_color(seat: int) -> str:
    return _SEAT_COLORS[seat and 1 + (seat - 1) % (len(_SEAT_COLORS) - 1)]


def lawn(ground: Sequence[str]) -> Box:
    return Box(_LEFT, _TOP, WIDE * len(ground[0]), TALL * len(ground))


def board(ground: Sequence[str], aspect: float) -> Box:
    """The lawn and its fence, with room above and below if it is small or wider than the view."""
    width, height = lawn(ground).right + _LEFT, lawn(ground).bottom + 22
    return Box.around(width / 2, height / 2, width, max(height, 400, min(width / aspect, 900)))


def box_of(row: float, col: float) -> Box:
    return Box(_LEFT + WIDE * col, _TOP + TALL * row, WIDE, TALL)


def centre(row: float, col: float) -> Point:
    return _LEFT + WIDE * (col + 0.5), _TOP + TALL * (row + 0.5)


def cell_at(ground: Sequence[str], at: Point) -> Cell | None:
    return (int((at[1] - _TOP) // TALL), int((at[0] - _LEFT) // WIDE)) if lawn(ground).holds(*at) else None


def cell_of(thing: Json) -> Cell:
    return thing["row"], thing["col"]


def cells_along(start: Cell, route: Sequence[str]) -> list[Cell]:
    """Without the start."""
    steps = (DIRECTIONS.get(step, (0, 0)) for step in route)
    return [(start := (start[0] + down, start[1] + right)) for down, right in steps]
