"""The fair: the award, and the week in a table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from recess.game import Json
from recess.text import counted
from recess.views.fair.pieces import paint_parade
from recess.views.kit.decorations import confetti
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, LEAF, MUTED, PANEL, PLUM, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.fair.screen import FairScreen

_BOARD = Box(250, 76, 780, 442)
_COLUMNS = {"grade": 176, "food": 244, "kept": 380, "mountain": 560, "night": 690}
_MOST_DAYS, _MOST_KEPT = 5, 6
_HELP = {"bot": "a bot", "hint": "hints", "undo": "undo"}


def paint_finale(screen: FairScreen, ui: Ui) -> None:
    canvas, state, won = ui.canvas, screen.state, screen.game.outcome == "won"
    award = state["award"] or {"name": "The project lives!" if won else "The bees won", "remark": ""}
    canvas.backdrop(part("scenery/fair-hall"))
    canvas.panel(_BOARD, PANEL, rim=GOLD if won else WELL, corner=20, opacity=0.96)
    canvas.icon("award" if won else "life-lost", _BOARD.left + 70, _BOARD.top + 62, 96)
    left, room = _BOARD.left + 136, _BOARD.width - 160
    canvas.text(award["name"], left, _BOARD.top + 40, 38, GOLD if won else CORAL, align="left", room=room, outline=True)
    ui.prose(award["remark"], Box(left, _BOARD.top + 68, room, 48), 18)
    for name, x in _COLUMNS.items():
        canvas.text(name, _BOARD.left + 20 + x, _BOARD.top + 128, 14, MUTED)
    for index, (day, page) in enumerate(list(zip(screen.level.days, state["diary"], strict=False))[-_MOST_DAYS:]):
        _paint_day(screen, ui, day.name, page, Box(_BOARD.left + 20, _BOARD.top + 142 + 52 * index, 740, 48))
    helped = ", ".join(_HELP[how] for how in sorted(screen.session.help) if how in _HELP) or "none"
    grades, days = sum(page["grade"] or 0 for page in state["diary"]), counted(len(state["diary"]), "day")
    total = f"Grades of {days}: {grades:.2f}. Help: {helped}."
    canvas.text(total, _BOARD.left + 28, _BOARD.bottom - 21, 17, align="left", room=440)
    seed = f"Seed {screen.game.seed}, {screen.level.name}"
    canvas.text(seed, _BOARD.right - 28, _BOARD.bottom - 21, 17, GOLD, align="right", room=280)
    paint_parade(screen, ui, 628, 108)
    if won and not screen.timeline.reduced_motion:
        confetti(canvas, screen.idle)
    choices = (
        ("New week", lambda: screen.restart(new_luck=True), "dice"),
        ("Same seed", screen.restart, "restart"),
        ("Replay", screen.replay, "play"),
        ("Leave", screen.back, "back"),
    )
    for index, (name, press, icon) in enumerate(() if screen.replay_controls else choices):
        ui.button(
            name, Box(250, 650, 780, 56).cell(index, len(choices)), press, icon=icon, color=PLUM if index else LEAF
        )


def _paint_day(screen: FairScreen, ui: Ui, name: str, page: Json, row: Box) -> None:
    canvas, content, x = ui.canvas, screen.content, {key: row.left + x for key, x in _COLUMNS.items()}
    canvas.panel(row, WELL, rim="none")
    canvas.text(name, row.left + 12, row.y, 19, align="left", room=124)
    canvas.text(f"{page['grade']:.2f}", x["grade"], row.y, 19, GOLD if page["best_in_class"] else CREAM, room=64)
    canvas.text(str(page["food"]), x["food"], row.y, 19, room=50)
    for index, id in enumerate(kept := page["kept"][:_MOST_KEPT]):
        canvas.picture(portrait(content, "trash", id), x["kept"] + 36 * (index - (len(kept) - 1) / 2), row.y, 34)
    recruit = page["recruit"]
    emblem = (
        portrait(content, "ant", recruit)
        if recruit
        else part("icons/scales" if page["found_scales"] else "bodies/wumpus")
    )
    canvas.picture(emblem, x["mountain"] - 42, row.y, 42)
    words = content.ants[recruit].name if recruit else "scales" if page["found_scales"] else "Wumpus"
    canvas.text(words, x["mountain"] - 16, row.y, 16, align="left", room=96)
    for index, night in enumerate(nights := page["nights"]):
        canvas.icon(
            "tick" if night == "won" else "life-lost", x["night"] + 26 * (index - (len(nights) - 1) / 2), row.y, 28
        )
