"""The side of the yard's screen: the bell, everybody's card, and the buttons."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from recess.text import counted
from recess.views.kit.decorations import fade_out
from recess.views.kit.geometry import Box, Point, between
from recess.views.kit.keys import SECOND
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LEAF, LIME, MUTED, PANEL, PLUM, WELL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.yard.cards import paint_card
from recess.views.yard.layout import cell_of

if TYPE_CHECKING:
    from recess.views.yard.screen import YardScreen

SIDE = Box(892, 0, 388, 720)
_CLOCK, _BUTTONS = Box(904, 56, 366, 48), Box(904, 646, 366, 64)
_MOST_CARDS = 4
_HURRY_FROM = 3


def paint_panel(screen: YardScreen, ui: Ui) -> None:
    canvas, state = ui.canvas, screen.state
    canvas.control_panel(SIDE, PANEL)
    canvas.fill(SIDE._replace(width=4), INK)
    top = (_paint_bell(screen, ui) if state["bell"] else _paint_round(screen, ui)) + 8
    # The player, and of a large class the rivals who are ahead.
    seats = sorted(range(1, len(state["classmates"])), key=lambda seat: -state["classmates"][seat]["total"])
    seats, cards = [0, *sorted(seats[: _MOST_CARDS - 1])], Box(_CLOCK.left, top, _CLOCK.width, _BUTTONS.top - 8 - top)
    mouths = {}
    for index, seat in enumerate(seats):
        classmate, box = state["classmates"][seat], cards.cell(index, 1, max(2, len(seats)), gap=8)
        mouths[classmate["id"]] = paint_card(screen, ui, box, seat, classmate)
    if len(seats) == 1:
        canvas.text("Nobody else came to school today.", cards.x, cards.bottom - 120, 17, MUTED)
    _paint_buttons(screen, ui)
    _paint_finds(screen, ui, mouths)


def _paint_round(screen: YardScreen, ui: Ui) -> float:
    """Returns where it ends, as the bell does."""
    canvas, state = ui.canvas, screen.state
    canvas.panel(_CLOCK, WELL, rim="none")
    canvas.text(f"Round {state['turn']}", _CLOCK.left + 16, _CLOCK.y, 22, align="left", room=160)
    canvas.picture(part("junk/heap"), _CLOCK.right - 150, _CLOCK.y, 34)
    canvas.text(f"{state['trash']} left", _CLOCK.right - 126, _CLOCK.y, 22, GOLD, align="left", room=116)
    return _CLOCK.bottom


def _paint_bell(screen: YardScreen, ui: Ui) -> float:
    canvas, state, box = ui.canvas, screen.state, _CLOCK._replace(height=88)
    (left, rounds), leg, x = state["bell"].values(), state["leg"], box.left + 70
    canvas.panel(box, WELL, rim="none")
    swing = 25 * math.sin(screen.timeline.motion("ring", 0) * 40)
    canvas.picture(part("icons/bell"), box.left + 36, box.y, 54, angle=swing)
    words = f"Bell in {counted(left, 'round')}" if left > 0 else "The bell has rung"
    canvas.text(words, x, box.top + 21, 22, GOLD if left > 0 else CORAL, align="left", room=200)
    if leg["of"] > 1:
        canvas.text(f"Leg {leg['number']} of {leg['of']}", box.right - 12, box.top + 22, 15, MUTED, align="right")
    track = Box(x, box.top + 40, box.right - 12 - x, 12)
    canvas.panel(track, PLUM, rim="none", corner=6)
    canvas.panel(track._replace(width=track.width * max(0, left) / rounds), GOLD, rim="none", corner=6)
    if screen.player["steps_left"] is not None:
        steps = screen.steps_home.get(cell_of(screen.player), 0)
        spare, teacher = (
            screen.player["steps_left"] - steps,
            "the desk" if state["teacher"]["beat"] else state["teacher"]["name"],
        )
        time = "too late" if spare < 0 else f"{spare} to spare" if spare else "go now!"
        color = CORAL if spare <= _HURRY_FROM else LIME
        canvas.text(f"{counted(steps, 'step')} to {teacher}", x, box.top + 70, 16, CREAM, align="left", room=176)
        canvas.text(time, box.right - 12, box.top + 70, 17, color, align="right", room=104)
    return box.bottom


def _paint_buttons(screen: YardScreen, ui: Ui) -> None:
    free = not (screen.game.spectating or screen.game.outcome)
    own_wait = SECOND * (screen.state["seat"] == 1) + "pass"
    hand_in, wait, hint, bot = (
        partial(screen.act, key) if free else None for key in ("hand-in", own_wait, "hint", "bot")
    )
    rest = _BUTTONS._replace(left=_BUTTONS.left + 132, width=_BUTTONS.width - 132)
    ui.button("Hand in", _BUTTONS._replace(width=126), hand_in, color=LEAF, key="hand-in", tip="Walk to the teacher.")
    ui.button("Wait", rest.cell(0, 3, gap=6), wait, key=own_wait)
    ui.button("Hint", rest.cell(1, 3, gap=6), hint, key="hint", tip="In a campaign, that costs the third star.")
    label, color = ("Stop", GOLD) if screen.bot else ("Bot", PLUM)
    ui.button(
        "Watch a bot", rest.cell(2, 3, gap=6), bot, label=label, color=color, key="bot", tip="A bot plays for you."
    )


def _paint_finds(screen: YardScreen, ui: Ui, mouths: dict[int, Point]) -> None:
    """A find hops overhead, and then goes into a pocket, a mouth or the bushes."""
    for beat, done in screen.timeline.playing("find"):
        picture, fate, at = beat.data
        ground, overhead = screen.camera.to_screen(*at), screen.camera.to_screen(at[0] + 36, at[1] - 40)
        goals = {"eaten": screen.camera.to_screen(at[0], at[1] - 26), "tossed": (ground[0] + 60, ground[1])}
        goal, onward = goals.get(fate) or mouths.get(beat.who, ground), min(1, max(0, done - 0.25) * 2)
        if screen.timeline.reduced_motion:
            ui.canvas.picture(picture, *overhead, 44, opacity=fade_out(done))
        elif onward < 1:
            x, y = between(overhead, goal, onward**2, arc=24) if onward else between(ground, overhead, done * 4)
            size = 1 if fate == "pocketed" else 1 - onward
            ui.canvas.picture(picture, x, y, 44, scale=(size, size))
