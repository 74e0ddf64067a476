"""The side of the mountain's screen: the hunter, the way back or the report, the legend and the buttons."""

from typing import NamedTuple

from recess.state.mountain import MountainState, PyramidState
from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import LINE_HEIGHT
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, MUTED, PLUM, WELL, WHITE
from recess.views.kit.ui import Press, Ui
from recess.views.mountain.clues import CLUES, ECHO, STENCH, RoomClue, paint_reading
from recess.views.mountain.hunt import HuntPosition, name_of, par_of


class _LegendRow(NamedTuple):
    clue: RoomClue
    name: str
    meaning: str


SIDE = Box(944, 0, 336, 720)
LIST = Box(956, 186, 314, 246)
LIST_ROWS = 7
TALLY = Box(956, 440, 314, 66)
LEGEND = Box(956, 512, 314, 68)
_SPEECH = Box(1052, 60, 218, 84)
_BUTTONS = Box(956, 588, 314, 48)
_TREE_LEGEND = (
    _LegendRow(STENCH, "Stench", "means a Wumpus one room down"),
    _LegendRow(ECHO, "Ringing", "means scales one room down"),
)
_PYRAMID_LEGEND = (
    _LegendRow(STENCH, "Stench", "Wumpuses in touching rooms"),
    _LegendRow(ECHO, "Echo", "tunnels to the golden scales"),
)


def paint_remark(ui: Ui, hunter_picture: str, remark: str) -> None:
    ui.canvas.picture(hunter_picture, 1000, 102, 88)
    ui.canvas.panel(_SPEECH, WHITE)
    ui.centred_prose(remark, Box.around(*_SPEECH.centre, _SPEECH.width - 24, _SPEECH.height - 12), 16, INK, "center")


def paint_list_heading(canvas: Canvas, title: str, aside: str) -> None:
    canvas.text(title, LIST.left + 4, LIST.top - 18, 22, GOLD, align="left", room=LIST.width - 140)
    canvas.text(aside, LIST.right - 4, LIST.top - 16, 15, MUTED, align="right", room=128)


def paint_way_back(canvas: Canvas, hunt: HuntPosition) -> None:
    paint_list_heading(canvas, "The way back", f"{len(hunt.way_back)} deep")
    deepest_first = sorted(hunt.way_back, reverse=True)
    for index, id in enumerate(deepest_first[:LIST_ROWS]):
        room = hunt.rooms[id]
        row = LIST.cell(index, 1, LIST_ROWS, gap=3)
        canvas.panel(row, GOLD if index == 0 else CREAM, corner=9)
        canvas.text(name_of(room), row.left + 12, row.y, 17, INK, align="left", room=180)
        if room["echo"] is not None:
            readings = Box(row.right - 118, row.top + 4, 112, row.height - 8)
            canvas.panel(readings, WELL, rim="none", corner=8)
            for column, clue in enumerate(CLUES):
                paint_reading(canvas, room, clue, readings.cell(column, len(CLUES), gap=4), 19)


def paint_report(ui: Ui, state: MountainState, *, tall: bool) -> None:
    """The latest lines that fit. A `tall` one takes the place of the tally too."""
    box = LIST._replace(height=TALLY.bottom - LIST.top) if tall else LIST
    paint_list_heading(ui.canvas, "Report", f"{len(state['visited'])} of {len(state['rooms'])} rooms")
    ui.canvas.panel(box, WELL, rim="none")
    room = box.width - 28
    step = 16 * ui.text_scale * LINE_HEIGHT
    fitting = int((box.height - 16) / step)
    entries = state["report"][-fitting:]
    lines = []
    for number, entry in enumerate(entries, 1):
        color = _color_of_entry(entry, is_latest=number == len(entries))
        lines += [(line, color) for line in ui.lines(entry, 16, room)[:3]]
    for index, (line, color) in enumerate(lines[-fitting:]):
        y = box.top + 10 + (index + 0.5) * step
        ui.canvas.text(line, box.left + 14, y, 16 * ui.text_scale, color, align="left", room=room + 4)


def paint_tally(canvas: Canvas, state: MountainState, pyramid: PyramidState, flags: int) -> None:
    def paint_row(name: str, value: str, y: float, color: str) -> None:
        canvas.text(name, TALLY.left + 14, y, 16, MUTED, align="left", room=160)
        canvas.text(value, TALLY.right - 14, y, 18, color, align="right", room=120)

    entered, par, met = par_of(state)
    canvas.panel(TALLY, WELL, rim="none")
    paint_row("Rooms entered", f"{entered}, par {par}", TALLY.top + 19, CREAM if met else CORAL)
    paint_row("Wumpuses flagged", f"{flags} of {pyramid['wumpuses']}", TALLY.top + 47, CREAM)


def paint_legend(canvas: Canvas, *, is_pyramid: bool) -> None:
    rows = _PYRAMID_LEGEND if is_pyramid else _TREE_LEGEND
    for index, (clue, name, meaning) in enumerate(rows):
        y = LEGEND.cell(index, 1, len(rows), gap=0).y
        canvas.icon(clue.key, 974, y, 30)
        canvas.text(name, 994, y + 2, 15, clue.color, align="left", room=56)
        canvas.text(meaning, 1054, y + 2, 14, MUTED, align="left", room=216)


def paint_buttons(ui: Ui, hint: Press, hint_tip: str, toggle_marking: Press, *, enabled: bool, marking: bool) -> None:
    ui.button("Hint", _BUTTONS.cell(0, 2, gap=6), hint if enabled else None, icon="bulb", key="hint", tip=hint_tip)
    ui.button(
        "Mark",
        _BUTTONS.cell(1, 2, gap=6),
        toggle_marking if enabled else None,
        label="Done" if marking else "Mark",
        icon="flag",
        color=GOLD if marking else PLUM,
        tip=f"Flag a Wumpus or tick a safe room. A right click or {ui.keys.label('mark')} does it too.",
    )


def _color_of_entry(entry: str, *, is_latest: bool) -> str:
    if entry.endswith("!"):
        return GOLD
    return CREAM if is_latest else MUTED
