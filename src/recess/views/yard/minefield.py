"""What is known of no-man's-land: trodden ground, craters and clues."""

from typing import NamedTuple

from recess.content.definitions.yard_ground import WASTE
from recess.state.yard import MinefieldState, YardState
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.palette import CORAL, LIME
from recess.views.kit.svg import part
from recess.views.yard.layout import box_of, cell_if_present, centre


class MineClue(NamedTuple):
    row: int
    col: int
    mines: int


def clues_of(state: YardState) -> list[MineClue]:
    minefield = state["minefield"]
    return [MineClue(*clue) for clue in minefield["clues"]] if minefield else []


def paint_trodden_ground(canvas: Canvas, minefield: MinefieldState, ground: list[str]) -> None:
    for row, col, _ in minefield["clues"]:
        if ground[row][col] == WASTE:
            canvas.panel(box_of(row, col).grown(-1), "#d9c08f", rim="none", corner=6, opacity=0.7)
    for row, col in minefield["sprung"]:
        canvas.picture(part("scenery/crater"), *centre(row, col), 48)
        canvas.icon("mine", *centre(row, col), 30)


def paint_clues(canvas: Canvas, minefield: MinefieldState) -> None:
    for row, col, mines in minefield["clues"]:
        if [row, col] not in minefield["sprung"]:
            canvas.text(str(mines), *centre(row, col), 20 if mines else 15, CORAL if mines else LIME, outline=True)


def paint_covered_clues(canvas: Canvas, state: YardState) -> None:
    """Those under a person's feet or behind their head."""
    people = [cell_if_present(classmate) for classmate in state["classmates"]]
    for row, col, mines in clues_of(state):
        if (row, col) in people or (row + 1, col) in people:
            x, y = centre(row, col)
            badge(canvas, str(mines), x + 19, y + 2, 13, CORAL if mines else LIME)
