"""A tilted view of the yard: cells are wider than they are tall."""

from collections.abc import Sequence

from recess.content.definitions.yard_ground import DIRECTIONS
from recess.state.yard import ClassmateState, LitterState, TeacherState, YardState
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import BLUE, ORANGE, PURPLE, TEAL

CELL_WIDTH = 42
CELL_HEIGHT = 33
_LEFT, _TOP = 26, 38
_RIVAL_COLORS = (PURPLE, ORANGE, BLUE)
Cell = tuple[int, int]
"""Row and column."""


def seat_color(seat: int) -> str:
    if seat == 0:
        return TEAL
    return _RIVAL_COLORS[(seat - 1) % len(_RIVAL_COLORS)]


def lawn(ground: Sequence[str]) -> Box:
    return Box(_LEFT, _TOP, CELL_WIDTH * len(ground[0]), CELL_HEIGHT * len(ground))


def board(ground: Sequence[str], aspect: float) -> Box:
    """The lawn and its fence, with room above and below if it is small or wider than the view."""
    width = lawn(ground).right + _LEFT
    height = lawn(ground).bottom + 22
    return Box.around(width / 2, height / 2, width, max(height, 400, min(width / aspect, 900)))


def box_of(row: float, col: float) -> Box:
    return Box(_LEFT + CELL_WIDTH * col, _TOP + CELL_HEIGHT * row, CELL_WIDTH, CELL_HEIGHT)


def centre(row: float, col: float) -> Point:
    return _LEFT + CELL_WIDTH * (col + 0.5), _TOP + CELL_HEIGHT * (row + 0.5)


def cell_at(ground: Sequence[str], at: Point) -> Cell | None:
    x, y = at
    if not lawn(ground).holds(x, y):
        return None
    return int((y - _TOP) // CELL_HEIGHT), int((x - _LEFT) // CELL_WIDTH)


def people_in(state: YardState) -> list[ClassmateState | TeacherState]:
    return [*state["classmates"], state["teacher"]]


def cell_of(thing: LitterState | TeacherState) -> Cell:
    return thing["row"], thing["col"]


def cell_if_present(person: ClassmateState | TeacherState) -> Cell | None:
    """A classmate who has handed in has left the yard."""
    row, col = person["row"], person["col"]
    if row is None or col is None:
        return None
    return row, col


def cells_with(letters: str, ground: Sequence[str]) -> list[Cell]:
    """In reading order."""
    return [(row, col) for row, line in enumerate(ground) for col, letter in enumerate(line) if letter in letters]


def cells_along(start: Cell, route: Sequence[str]) -> list[Cell]:
    """Without the start."""
    row, col = start
    cells = []
    for step in route:
        down, right = DIRECTIONS.get(step, (0, 0))
        row, col = row + down, col + right
        cells.append((row, col))
    return cells
