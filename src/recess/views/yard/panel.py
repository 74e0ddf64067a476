"""The side of the yard's screen: the bell or the round above the cards, and the buttons below them."""

import math
from collections.abc import Callable
from functools import partial

from recess.state.yard import BellState, TeacherState, YardState, player_in
from recess.text import counted
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, LEAF, LIME, MUTED, PLUM, WELL
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Press, Ui
from recess.views.yard import tracks

SIDE = Box(892, 0, 388, 720)
_ROUND = Box(904, 56, 366, 48)
_BELL = _ROUND._replace(height=88)
_BELL_TEXT_LEFT = _BELL.left + 70
_BUTTONS = Box(904, 646, 366, 64)
_HURRY_FROM = 3


def paint_clock(canvas: Canvas, timeline: Timeline, state: YardState, steps_to_desk: int) -> None:
    if bell := state["bell"]:
        _paint_bell(canvas, timeline, state, bell)
        steps_left = player_in(state)["steps_left"]
        if steps_left is not None:
            _paint_time_to_spare(canvas, state["teacher"], steps_to_desk, steps_left - steps_to_desk)
    else:
        _paint_round(canvas, state)


def room_for_cards(state: YardState) -> Box:
    top = (_BELL if state["bell"] else _ROUND).bottom + 8
    return _BUTTONS._replace(top=top, height=_BUTTONS.top - 8 - top)


def paint_buttons(
    ui: Ui, seat: int, act: Callable[[str], None], hint_cost: str, *, enabled: bool, has_bot: bool, bot_playing: bool
) -> None:
    """`act` does what an action's key does."""

    def press(action: str) -> Press | None:
        return partial(act, action) if enabled else None

    wait = "second-pass" if seat == 1 else "pass"
    rest = _BUTTONS._replace(left=_BUTTONS.left + 132, width=_BUTTONS.width - 132)
    hand_in = _BUTTONS._replace(width=126)
    ui.button("Hand in", hand_in, press("hand-in"), color=LEAF, key="hand-in", tip="Walk to the teacher.")
    columns = 3 if has_bot else 2
    ui.button("Wait", rest.cell(0, columns, gap=6), press(wait), key=wait)
    ui.button(
        "Hint", rest.cell(1, columns, gap=6), press("hint"), key="hint", tip=f"Shows where to go next.{hint_cost}"
    )
    if not has_bot:
        return
    ui.button(
        "Watch a bot",
        rest.cell(2, columns, gap=6),
        press("bot"),
        label="Stop" if bot_playing else "Bot",
        color=GOLD if bot_playing else PLUM,
        key="bot",
        tip="A bot plays for you.",
    )


def _paint_round(canvas: Canvas, state: YardState) -> None:
    canvas.panel(_ROUND, WELL, rim="none")
    canvas.text(f"Round {state['turn']}", _ROUND.left + 16, _ROUND.y, 22, align="left", room=160)
    canvas.picture(part("junk/heap"), _ROUND.right - 150, _ROUND.y, 34)
    canvas.text(f"{state['trash']} left", _ROUND.right - 126, _ROUND.y, 22, GOLD, align="left", room=116)


def _paint_bell(canvas: Canvas, timeline: Timeline, state: YardState, bell: BellState) -> None:
    box = _BELL
    leg = state["leg"]
    rounds_left = max(0, bell["left"])
    swing = 25 * math.sin(timeline.motion(tracks.BELL, 0) * 40)
    words = f"Bell in {counted(rounds_left, 'round')}" if rounds_left else "The bell has rung"
    canvas.panel(box, WELL, rim="none")
    canvas.picture(part("icons/bell"), box.left + 36, box.y, 54, angle=swing)
    canvas.text(words, _BELL_TEXT_LEFT, box.top + 21, 22, GOLD if rounds_left else CORAL, align="left", room=200)
    if leg["of"] > 1:
        canvas.text(f"Leg {leg['number']} of {leg['of']}", box.right - 12, box.top + 22, 15, MUTED, align="right")
    gauge = Box(_BELL_TEXT_LEFT, box.top + 40, box.right - 12 - _BELL_TEXT_LEFT, 12)
    canvas.panel(gauge, PLUM, rim="none", corner=6)
    canvas.panel(gauge._replace(width=gauge.width * rounds_left / bell["of"]), GOLD, rim="none", corner=6)


def _paint_time_to_spare(canvas: Canvas, teacher: TeacherState, steps: int, spare: int) -> None:
    goal = "the desk" if teacher["beat"] else teacher["name"]
    if spare > 0:
        time = f"{spare} to spare"
    elif spare == 0:
        time = "go now!"
    else:
        time = "too late"
    y = _BELL.top + 70
    canvas.text(f"{counted(steps, 'step')} to {goal}", _BELL_TEXT_LEFT, y, 16, CREAM, align="left", room=176)
    canvas.text(time, _BELL.right - 12, y, 17, CORAL if spare <= _HURRY_FROM else LIME, align="right", room=104)
