"""The fair: the award, and the week in a table."""

from collections.abc import Set

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.state.fair import FairState, PageState
from recess.text import counted
from recess.views.fair.hall import BOARD, paint_hall
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, from_middle
from recess.views.kit.palette import CREAM, GOLD, MUTED, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui

_COLUMNS = {"grade": 446, "food": 514, "kept": 650, "mountain": 830, "night": 960}
"""The x of each heading."""
_MOST_DAYS = 5
_MOST_KEPT = 6
_HELP = {"bot": "a bot", "hint": "hints", "undo": "undo"}


def paint_finale(ui: Ui, content: Content, level: Fair, state: FairState, seed: int, help_had: Set[str]) -> None:
    canvas = ui.canvas
    paint_hall(ui, state["award"], won=state["outcome"] == "won")
    for heading, x in _COLUMNS.items():
        canvas.text(heading, x, BOARD.top + 128, 14, MUTED)
    days = list(zip(level.days, state["diary"], strict=False))
    for index, (day, page) in enumerate(days[-_MOST_DAYS:]):
        _paint_day(canvas, content, day.name, page, Box(BOARD.left + 20, BOARD.top + 142 + 52 * index, 740, 48))

    grades = sum(page["grade"] or 0 for page in state["diary"])
    helped = ", ".join(words for how, words in _HELP.items() if how in help_had) or "none"
    total = f"Grades of {counted(len(state['diary']), 'day')}: {grades:.2f}. Help: {helped}."
    canvas.text(total, BOARD.left + 28, BOARD.bottom - 21, 17, align="left", room=440)
    canvas.text(f"Seed {seed}, {level.name}", BOARD.right - 28, BOARD.bottom - 21, 17, GOLD, align="right", room=280)


def _paint_day(canvas: Canvas, content: Content, name: str, page: PageState, row: Box) -> None:
    canvas.panel(row, WELL, rim="none")
    canvas.text(name, row.left + 12, row.y, 19, align="left", room=124)
    canvas.text(f"{page['grade']:.2f}", _COLUMNS["grade"], row.y, 19, GOLD if page["best_in_class"] else CREAM, room=64)
    canvas.text(str(page["food"]), _COLUMNS["food"], row.y, 19, room=50)
    kept = page["kept"][:_MOST_KEPT]
    for index, id in enumerate(kept):
        canvas.picture(portrait(content, "trash", id), _COLUMNS["kept"] + 36 * from_middle(index, len(kept)), row.y, 34)

    if recruit := page["recruit"]:
        picture = portrait(content, "ant", recruit)
        words = content.ants[recruit].name
    elif page["found_scales"]:
        picture = part("icons/scales")
        words = "scales"
    else:
        picture = part("bodies/wumpus")
        words = "Wumpus"
    canvas.picture(picture, _COLUMNS["mountain"] - 42, row.y, 42)
    canvas.text(words, _COLUMNS["mountain"] - 16, row.y, 16, align="left", room=96)

    for index, night in enumerate(page["nights"]):
        x = _COLUMNS["night"] + 26 * from_middle(index, len(page["nights"]))
        canvas.icon("tick" if night == "won" else "life-lost", x, row.y, 28)
