"""The side of the mountain's screen: the hunter, the way back or the report, the legend and the buttons."""

from __future__ import annotations

from typing import TYPE_CHECKING

from recess.saves.marks import FLAG
from recess.views.kit.fonts import LINE_HEIGHT
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, MUTED, PANEL, PLUM, WELL, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui
from recess.views.mountain.clues import CLUES, paint_reading
from recess.views.mountain.watching import paint_frontier, paint_heading, paint_hunters, paint_race

if TYPE_CHECKING:
    from recess.views.mountain.screen import MountainScreen

SIDE = Box(944, 0, 336, 720)
_LIST, _TALLY, _LEGEND = Box(956, 186, 314, 246), Box(956, 440, 314, 66), Box(956, 512, 314, 68)
_BUTTONS, _HUNTERS = Box(956, 588, 314, 48), Box(956, 670, 314, 40)
_STEPS_SHOWN = 7
_TREE_LEGEND = (("Stench", "means a Wumpus one room down"), ("Ringing", "means scales one room down"))
_PYRAMID_LEGEND = (("Stench", "Wumpuses in touching rooms"), ("Echo", "tunnels to the golden scales"))


def paint_panel(screen: MountainScreen, ui: Ui) -> None:
    canvas, state = ui.canvas, screen.state
    canvas.control_panel(SIDE, PANEL)
    canvas.fill(SIDE._replace(width=4), INK)
    canvas.picture(portrait(screen.content, "hunter", screen.hunter), 1000, 102, 88)
    speech = Box(1052, 60, 218, 84)
    canvas.panel(speech, WHITE)
    remark = _remark(screen)
    height = min(speech.height - 12, ui.height_of(remark, 16, speech.width - 24))
    ui.prose(remark, Box.around(speech.x, speech.y, speech.width - 24, height), 16, INK, "center")
    runs = screen.runs if screen.bot or screen.game.outcome else None
    if screen.bot and not screen.game.outcome:
        paint_frontier(screen, ui, _LIST)
    elif state["pyramid"]:
        _paint_way_back(screen, ui)
    else:
        _paint_report(screen, ui, _LIST if runs else _LIST._replace(height=_TALLY.bottom - _LIST.top))
    if runs:
        paint_race(screen, ui, _TALLY._replace(height=_LEGEND.bottom - _TALLY.top), runs)
    else:
        _paint_legend(ui, _PYRAMID_LEGEND if state["pyramid"] else _TREE_LEGEND)
        if state["pyramid"]:
            _paint_tally(screen, ui)
    if not screen.replay_controls:
        _paint_buttons(screen, ui)


def _remark(screen: MountainScreen) -> str:
    here = screen.here
    if screen.game.outcome:
        return "The golden scales!" if screen.game.outcome == "won" else "Oh. It was this room."
    if screen.marking:
        return "Pick a room: once to flag it, twice to tick it."
    onward = any(room["parent"] == here["id"] for room in screen.open_rooms)
    if screen.state["pyramid"]:
        if here["near_scales"]:
            return "Echo 1! The scales are one tunnel away."
        if here["parent"] is not None and here["echo"] > screen.state["rooms"][here["parent"]]["echo"]:
            return "The echo rose, so the scales are not down here."
        return (
            "Something next door needs a bath." if here["stench"] else "No stench. All that touches this room is safe."
        )
    if here["stench"]:
        return "A Wumpus below, and the scales too!" if here["near_scales"] else "Yuck! A Wumpus is just below."
    if here["near_scales"]:
        return "The scales are just below!"
    return "Nothing smells. Which way down?" if onward else "A dead end. Pick another dashed room."


def _paint_way_back(screen: MountainScreen, ui: Ui) -> None:
    paint_heading(ui, _LIST, "The way back", f"{len(screen.way)} deep")
    for index, id in enumerate(sorted(screen.way, reverse=True)[:_STEPS_SHOWN]):
        row, room = _LIST.cell(index, 1, _STEPS_SHOWN, gap=3), screen.state["rooms"][id]
        ui.canvas.panel(row, CREAM if index else GOLD, corner=9)
        ui.canvas.text(room["name"], row.left + 12, row.y, 17, INK, align="left", room=180)
        if room["echo"] is not None:
            readings = Box(row.right - 118, row.top + 4, 112, row.height - 8)
            ui.canvas.panel(readings, WELL, rim="none", corner=8)
            for clue in range(len(CLUES)):
                paint_reading(ui.canvas, room, clue, readings.cell(clue, 2, gap=4), 19)


def _paint_tally(screen: MountainScreen, ui: Ui) -> None:
    state = screen.state
    entered, par = state["challenge"]["counts"]["rooms"]
    flags = sum(screen.mark_on(room) == FLAG for room in state["rooms"])
    ui.canvas.panel(_TALLY, WELL, rim="none")
    rows = (
        ("Rooms entered", f"{entered}, par {par}", CORAL if state["challenge"]["excess"] else CREAM),
        ("Wumpuses flagged", f"{flags} of {state['pyramid']['wumpuses']}", CREAM),
    )
    for index, (name, value, color) in enumerate(rows):
        y = _TALLY.top + 19 + 28 * index
        ui.canvas.text(name, _TALLY.left + 14, y, 16, MUTED, align="left")
        ui.canvas.text(value, _TALLY.right - 14, y, 18, color, align="right")


def _paint_report(screen: MountainScreen, ui: Ui, box: Box) -> None:
    """The latest lines that fit."""
    state, report = screen.state, screen.state["report"]
    paint_heading(ui, box, "Report", f"{len(state['visited'])} of {len(state['rooms'])} rooms")
    ui.canvas.panel(box, WELL, rim="none")
    room, step = box.width - 28, 16 * ui.text_scale * LINE_HEIGHT
    fitting = int((box.height - 16) / step)
    lines = [(line, entry) for entry in report[-fitting:] for line in ui.lines(entry, 16, room)[:3]][-fitting:]
    for index, (line, entry) in enumerate(lines):
        color = GOLD if entry.endswith("!") else CREAM if entry is report[-1] else MUTED
        y = box.top + 10 + (index + 0.5) * step
        ui.canvas.text(line, box.left + 14, y, 16 * ui.text_scale, color, align="left", room=room + 4)


def _paint_legend(ui: Ui, legend: tuple[tuple[str, str], ...]) -> None:
    for index, ((icon, color), (sign, meaning)) in enumerate(zip(CLUES, legend, strict=True)):
        y = _LEGEND.cell(index, 1, 2, gap=0).y
        ui.canvas.icon(icon, 974, y, 30)
        ui.canvas.text(sign, 994, y + 2, 15, color, align="left")
        ui.canvas.text(meaning, 1054, y + 2, 14, MUTED, align="left", room=216)


def _paint_buttons(screen: MountainScreen, ui: Ui) -> None:
    playing, marking = not screen.game.outcome, screen.marking
    hint, mark = (_BUTTONS.cell(index, 2, gap=6) for index in range(2))
    tip = "Names the next safe room, and says why. It costs the third star."
    ui.button("Hint", hint, screen.ask_for_hint if playing else None, icon="bulb", key="hint", tip=tip)
    ui.button(
        "Mark",
        mark,
        screen.toggle_marking if playing else None,
        label="Done" if marking else "Mark",
        icon="flag",
        color=GOLD if marking else PLUM,
        tip=f"Flag a Wumpus or tick a safe room. A right click or {ui.keys.label('mark')} does it too.",
    )
    paint_hunters(screen, ui, _HUNTERS)
