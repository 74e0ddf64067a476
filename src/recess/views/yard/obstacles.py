"""The parts of a yard's painting that a drawn map adds: obstacles, fences, no-man's-land and the teacher's beat."""

from collections.abc import Iterator, Sequence

from recess.content.definitions.grounds import BOULDER, CRATE, FENCE, HEDGE, TREE, WASTE
from recess.engine.rng import Rng
from recess.views.kit.painting import Painting
from recess.views.kit.palette import CREAM, INK
from recess.views.yard.layout import TALL, WIDE, Cell, box_of, centre

_PARTS = {HEDGE: ("hedge", 52), TREE: ("tree", 70), BOULDER: ("boulder", 50), CRATE: ("crate", 50)}
_FOOT = 48 / 128
"""How far below its centre such a part stands."""
_MOST_PARTS = 3000


def paint_waste(painting: Painting, ground: Sequence[str], rng: Rng) -> None:
    cells = list(_cells_of(WASTE + FENCE, ground))
    for row, col in cells:
        painting.rect(box_of(row, col).grown(0.5), "#94795a" if (row + col) % 2 else "#8c7154")
    for cell in rng.sample(cells, min(_MOST_PARTS, len(cells) // 6)):
        x, y = centre(*cell)
        painting.place("scenery/weeds", x + rng.between(-12, 12), y + 4, 22, opacity=0.55)


def paint_beat(painting: Painting, beat: Sequence[Sequence[int]]) -> None:
    if beat:
        way = "L".join("{} {}".format(*centre(*cell)) for cell in beat)
        painting.add(
            f'<path d="M{way}Z" fill="none" stroke="{CREAM}" stroke-width="4" stroke-dasharray="2 12" opacity=".7"/>'
        )


def paint_obstacles(painting: Painting, ground: Sequence[str]) -> None:
    fences = set(_cells_of(FENCE, ground))
    for count, (row, col) in enumerate(_cells_of(FENCE + "".join(_PARTS), ground)):
        box = box_of(row, col)
        if (row, col) in fences:
            _paint_fence(painting, (row, col), fences)
        elif count < _MOST_PARTS:
            name, width = _PARTS[ground[row][col]]
            painting.place(f"scenery/{name}", box.x, box.bottom - width * _FOOT, width)
        else:
            painting.rect(box, "#4f7050")
    for row, col in _cells_of(WASTE, ground):
        for down, right in ((1, 0), (0, 1)):
            if {(row - down, col - right), (row + down, col + right)} <= fences:
                x, y = centre(row - down, col - right)
                painting.place("scenery/keep-out", x, y - 14, 44)


def _paint_fence(painting: Painting, cell: Cell, fences: set[Cell]) -> None:
    (row, col), (x, y) = cell, centre(*cell)
    across = (row, col - 1) in fences or (row, col + 1) in fences
    painting.stroke(
        f"M{x - WIDE / 2} {y}h{WIDE}" if across else f"M{x} {y - TALL / 2}v{TALL - 4}", "#b79c78", 4, inked=2.5
    )
    for right, down in ((-14, 12), (0, 12), (14, 12)) if across else ((0, 0), (0, 16)):
        painting.path(f"M{x + right - 5} {y + down}v-18l5 -6l5 6v18z", "#d9c39c", INK, 2)


def _cells_of(letters: str, ground: Sequence[str]) -> Iterator[Cell]:
    return ((row, col) for row, cells in enumerate(ground) for col, cell in enumerate(cells) if cell in letters)
