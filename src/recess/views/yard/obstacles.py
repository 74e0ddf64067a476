"""The parts of a yard's painting that a drawn map adds: obstacles, fences, no-man's-land and the teacher's beat."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.content.definitions.yard_ground import BOULDER, CRATE, FENCE, HEDGE, TREE, WASTE
from recess.engine.rng import Rng
from recess.state.yard import RowAndCol
from recess.views.kit.painting import Painting
from recess.views.kit.palette import CREAM, INK
from recess.views.yard.layout import CELL_HEIGHT, CELL_WIDTH, Cell, box_of, cells_with, centre


class _Obstacle(NamedTuple):
    name: str
    width: int


_OBSTACLES = {
    HEDGE: _Obstacle("hedge", 52),
    TREE: _Obstacle("tree", 70),
    BOULDER: _Obstacle("boulder", 50),
    CRATE: _Obstacle("crate", 50),
}
_FOOT = 48 / 128
"""How far below its centre an obstacle stands."""
_MOST_PARTS = 3000


def paint_waste(painting: Painting, ground: Sequence[str], rng: Rng) -> None:
    cells = cells_with(WASTE + FENCE, ground)
    for row, col in cells:
        painting.rect(box_of(row, col).grown(0.5), "#94795a" if (row + col) % 2 else "#8c7154")
    for cell in rng.sample(cells, min(_MOST_PARTS, len(cells) // 6)):
        x, y = centre(*cell)
        painting.place("scenery/weeds", x + rng.between(-12, 12), y + 4, 22, opacity=0.55)


def paint_beat(painting: Painting, beat: Sequence[RowAndCol]) -> None:
    if beat:
        points = [centre(row, col) for row, col in beat]
        way = "L".join(f"{x} {y}" for x, y in points)
        painting.add(
            f'<path d="M{way}Z" fill="none" stroke="{CREAM}" stroke-width="4" stroke-dasharray="2 12" opacity=".7"/>'
        )


def paint_obstacles(painting: Painting, ground: Sequence[str]) -> None:
    fences = set(cells_with(FENCE, ground))
    for count, (row, col) in enumerate(cells_with(FENCE + "".join(_OBSTACLES), ground)):
        box = box_of(row, col)
        if (row, col) in fences:
            _paint_fence(painting, row, col, fences)
        elif count < _MOST_PARTS:
            name, width = _OBSTACLES[ground[row][col]]
            painting.place(f"scenery/{name}", box.x, box.bottom - width * _FOOT, width)
        else:
            painting.rect(box, "#4f7050")
    for row, col in cells_with(WASTE, ground):  # A gap in a fence gets a sign beside it.
        if (row - 1, col) in fences and (row + 1, col) in fences:
            _paint_sign(painting, row - 1, col)
        if (row, col - 1) in fences and (row, col + 1) in fences:
            _paint_sign(painting, row, col - 1)


def _paint_sign(painting: Painting, row: int, col: int) -> None:
    x, y = centre(row, col)
    painting.place("scenery/keep-out", x, y - 14, 44)


def _paint_fence(painting: Painting, row: int, col: int, fences: set[Cell]) -> None:
    x, y = centre(row, col)
    runs_across = (row, col - 1) in fences or (row, col + 1) in fences
    if runs_across:
        rail = f"M{x - CELL_WIDTH / 2} {y}h{CELL_WIDTH}"
        pickets = [(x - 14, y + 12), (x, y + 12), (x + 14, y + 12)]
    else:
        rail = f"M{x} {y - CELL_HEIGHT / 2}v{CELL_HEIGHT - 4}"
        pickets = [(x, y), (x, y + 16)]
    painting.stroke(rail, "#b79c78", 4, inked=2.5)
    for middle, foot in pickets:
        painting.path(f"M{middle - 5} {foot}v-18l5 -6l5 6v18z", "#d9c39c", INK, 2)
