"""In the side panel on an expedition: the lantern, the arrows, the bag, and the buttons to shoot and to leave."""

from recess.content.catalog import Content
from recess.content.words.expeditions import stakes_in_words, tally_of
from recess.state.mountain import ExpeditionState, PyramidState
from recess.views.kit.canvas import Canvas
from recess.views.kit.emblems import sign_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, MUTED, PLUM, WELL
from recess.views.kit.svg import part
from recess.views.kit.ui import Press, Ui

PRIZE = Box(956, 452, 314, 56)
_LANTERN = Box(956, 154, 314, 80)
_COUNTS = Box(956, 240, 314, 58)
_BAG = Box(956, 304, 314, 142)
_BUTTONS = Box(956, 644, 314, 66)
_MOST_DROPS = 10
_BAG_COLUMNS = 2
_BAG_ROWS = 3


def paint_lantern(ui: Ui, expedition: ExpeditionState) -> None:
    canvas = ui.canvas
    oil = expedition["oil"]
    is_low = oil <= 1
    left = _LANTERN.left + 78
    canvas.panel(_LANTERN, WELL, rim=CORAL if is_low else "none")
    canvas.icon("lantern", _LANTERN.left + 40, _LANTERN.y, 64, opacity=1 if oil else 0.4)
    words = "The last drop" if oil == 1 else f"{oil} oil"
    canvas.text(words, left, _LANTERN.top + 22, 24, CORAL if is_low else GOLD, align="left", room=220)
    for drop in range(min(max(oil, expedition["full"]), _MOST_DROPS)):
        canvas.icon("oil", left + 11 + 22.5 * drop, _LANTERN.top + 56, 30, opacity=1 if drop < oil else 0.2)
    if ui.readable("Oil", _LANTERN):
        stakes = stakes_in_words(expedition)
        ui.tip(_LANTERN, "Oil", [f"Each room that you enter burns 1. Run dry without the scales, and lose {stakes}."])


def paint_counts(canvas: Canvas, expedition: ExpeditionState, pyramid: PyramidState, flags: int) -> None:
    """Of arrows, and of the Wumpuses that are flagged or shot."""

    def paint_count(column: int, picture: str, name: str, count: str) -> None:
        box = _COUNTS.cell(column, 2, gap=6)
        canvas.panel(box, WELL, rim="none")
        canvas.picture(part(picture), box.left + 27, box.y, 40)
        canvas.text(name, box.left + 54, box.top + 16, 14, MUTED, align="left", room=94)
        canvas.text(count, box.left + 54, box.top + 40, 22, CREAM, align="left", room=94)

    paint_count(0, "icons/arrow", "Arrows", str(expedition["arrows"]))
    paint_count(1, "bodies/wumpus", "Flagged, shot", f"{flags + expedition['shot']} of {pyramid['wumpuses']}")


def paint_bag(ui: Ui, content: Content, expedition: ExpeditionState) -> None:
    canvas = ui.canvas
    canvas.panel(_BAG, WELL, rim="none")
    canvas.text("The bag", _BAG.left + 14, _BAG.top + 20, 20, GOLD, align="left")
    grid = Box(_BAG.left + 8, _BAG.top + 36, _BAG.width - 16, _BAG.height - 42)
    names = tally_of(content, expedition["bag"])
    if not names:
        canvas.text("Empty.", grid.left + 6, grid.top + 16, 16, MUTED, align="left")
    shown = list(names)[: _BAG_COLUMNS * _BAG_ROWS]
    if more := len(names) - len(shown):
        canvas.text(f"and {more} more", _BAG.right - 14, _BAG.top + 22, 15, MUTED, align="right")
    for index, id in enumerate(shown):
        reward = content.rewards[id]
        cell = grid.cell(index, _BAG_COLUMNS, _BAG_ROWS, gap=2)
        canvas.picture(sign_of(content, reward), cell.left + 16, cell.y, 30)
        canvas.text(names[id], cell.left + 34, cell.y, 15, CREAM, align="left", room=cell.width - 36)
        if ui.hovers(cell):
            ui.tip(cell, names[id], [f"Each is {reward.contents()}.", reward.description])


def paint_buttons(ui: Ui, toggle_aiming: Press | None, leave: Press | None, *, aiming: bool) -> None:
    ui.button(
        "Shoot",
        _BUTTONS.cell(0, 2, gap=6),
        toggle_aiming,
        label="Cancel" if aiming else "Shoot",
        icon="arrow",
        color=GOLD if aiming else PLUM,
        key="remover",
        tip="Then pick an open room. Hit or miss, it is safe afterwards. It burns no oil.",
    )
    tip = "Go home now, with the bag and without the scales."
    ui.button("Leave", _BUTTONS.cell(1, 2, gap=6), leave, icon="up", key="hand-in", tip=tip)
