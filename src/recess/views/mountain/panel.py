"""The side of the mountain's screen: the hunter, the report, and the hunters to watch."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from recess.views.kit.geometry import Box
from recess.views.kit.palette import BLUE, CREAM, GOLD, INK, LIME, MUTED, PANEL, PLUM, WELL, WHITE
from recess.views.kit.svg import portrait
from recess.views.kit.ui import LINE_HEIGHT, Ui

if TYPE_CHECKING:
    from recess.views.mountain.screen import MountainScreen

SIDE = Box(944, 0, 336, 720)
_REPORT = Box(956, 196, 314, 344)
_HUNTERS_A_PAGE = 3


def paint_panel(screen: MountainScreen, ui: Ui) -> None:
    canvas, state = ui.canvas, screen.state
    canvas.cover(SIDE, PANEL)
    canvas.fill(SIDE._replace(width=4), INK)
    canvas.picture(portrait(screen.content, "hunter", screen.hunter), 1000, 106, 92)
    speech = Box(1052, 62, 218, 88)
    canvas.panel(speech, WHITE)
    remark = _remark(screen)
    height = min(speech.height - 12, ui.height_of(remark, 16, speech.width - 24))
    ui.prose(remark, Box.around(speech.x, speech.y, speech.width - 24, height), 16, INK, "center")
    canvas.text("Report", _REPORT.left + 4, 176, 23, GOLD, align="left")
    hunter = screen.bot.name if screen.bot else f"{len(state['visited'])} of {len(state['rooms'])} rooms"
    canvas.text(hunter, _REPORT.right - 4, 178, 15, MUTED, align="right", room=210)
    _paint_report(ui, state["report"])
    legend = (
        ("stench", LIME, "Stench", "means a Wumpus one room down"),
        ("echo", BLUE, "Ringing", "means scales one room down"),
    )
    for index, (icon, color, sign, meaning) in enumerate(legend):
        canvas.icon(icon, 974, 564 + 34 * index, 30)
        canvas.text(sign, 994, 566 + 34 * index, 15, color, align="left")
        canvas.text(meaning, 1054, 566 + 34 * index, 14, MUTED, align="left", room=216)
    _paint_hunters(screen, ui)


def _remark(screen: MountainScreen) -> str:
    here = screen.state["rooms"][screen.state["hunter"]["room"]]
    if screen.game.outcome:
        return "The golden scales!" if screen.game.outcome == "won" else "Oh. It was this room."
    if here["stench"]:
        return "A Wumpus below, and the scales too!" if here["near_scales"] else "Yuck! A Wumpus is just below."
    if here["near_scales"]:
        return "The scales are just below!"
    onward = any(room["parent"] == here["id"] for room in screen.open_rooms)
    return "Nothing smells. Which way down?" if onward else "A dead end. Pick another dashed room."


def _paint_report(ui: Ui, report: list[str]) -> None:
    """The latest lines that fit."""
    ui.canvas.panel(_REPORT, WELL, rim="none")
    room, step = _REPORT.width - 28, 16 * ui.text_scale * LINE_HEIGHT
    fitting = int((_REPORT.height - 16) / step)
    lines = [(line, entry) for entry in report[-fitting:] for line in ui.lines(entry, 16, room)[:3]][-fitting:]
    for index, (line, entry) in enumerate(lines):
        color = GOLD if entry.endswith("!") else CREAM if entry is report[-1] else MUTED
        y = _REPORT.top + 10 + (index + 0.5) * step
        ui.canvas.text(line, _REPORT.left + 14, y, 16 * ui.text_scale, color, align="left", room=room + 4)


def _paint_hunters(screen: MountainScreen, ui: Ui) -> None:
    hunters, row = list(screen.content.hunters.items()), Box(956, 656, 314, 54)
    ui.canvas.text("Watch a hunter", row.left + 4, 638, 17, GOLD, align="left")
    if len(hunters) > _HUNTERS_A_PAGE:
        ui.button("More", Box(row.right - 80, 622, 80, 30), partial(screen.steer, "page-on"))
    first = screen.page % math.ceil(len(hunters) / _HUNTERS_A_PAGE) * _HUNTERS_A_PAGE
    for index, (id, hunter) in enumerate(hunters[first : first + _HUNTERS_A_PAGE]):
        watched = screen.bot is not None and screen.hunter == id
        press = None if screen.game.outcome else screen.take_over if watched else partial(screen.watch, id)
        label, tip = "Stop" if watched else id.capitalize(), f"{hunter.name}. {hunter.description}"
        box = row.cell(index, _HUNTERS_A_PAGE, gap=6)
        ui.button(f"Watch {id}", box, press, label=label, color=GOLD if watched else PLUM, tip=tip)
