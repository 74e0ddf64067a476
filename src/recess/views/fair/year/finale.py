"""The fair: the judges score the project, line by line."""

from collections.abc import Sequence

from recess.state.year import JudgementState, MarkState
from recess.views.fair.hall import BOARD, paint_hall
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, LIME, MUTED, WELL
from recess.views.kit.ui import Ui

_MARKS = Box(BOARD.left + 20, BOARD.top + 124, 740, 226)
_LEAST_ROWS = 5
_SECONDS_A_MARK = 0.25


def paint_finale(ui: Ui, judgement: JudgementState, footnotes: Sequence[str], age: float, *, won: bool) -> None:
    """One more line is marked every so often, as `age` grows."""
    canvas = ui.canvas
    marks = judgement["marks"]
    marked = marks[: int(min(len(marks), age / _SECONDS_A_MARK))]
    paint_hall(ui, judgement["award"], won=won)
    rows = max(_LEAST_ROWS, (len(marks) + 1) // 2)
    for index, mark in enumerate(marked):
        column, row = divmod(index, rows)
        _paint_mark(ui, mark, _MARKS.cell(2 * row + column, 2, rows, gap=5))
    score = sum(mark["points"] for mark in marked)
    canvas.text(f"Score {score}", BOARD.right - 28, BOARD.bottom - 46, 40, GOLD, align="right", room=250, outline=True)
    for index, footnote in enumerate(footnotes):
        y = BOARD.bottom - 62 + 30 * index
        ui.label(footnote, BOARD.left + 28, y, 18, LIME if index else MUTED, align="left", room=470)


def _paint_mark(ui: Ui, mark: MarkState, row: Box) -> None:
    ui.canvas.panel(row, WELL, rim="none")
    ui.label(mark["name"], row.left + 12, row.y, 18, CREAM if mark["points"] else MUTED, align="left", room=220)
    ui.label(f"{mark['count']:g}", row.right - 82, row.y, 17, MUTED, align="right", room=50)
    ui.label(str(mark["points"]), row.right - 12, row.y, 20, GOLD, align="right", room=60)
