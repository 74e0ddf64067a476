"""What the mountain's screen says: the captions in the sky, the help and the verdict."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from recess.bots.advice import Hint
from recess.content.definitions.mountain import Mountain
from recess.game import Json
from recess.text import counted
from recess.views.kit.geometry import Box, Point
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CREAM
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.play.banners import paint_advice
from recess.views.play.verdict import Verdict

if TYPE_CHECKING:
    from recess.views.mountain.screen import MountainScreen

_ADVICE = Box(10, 92, 284, 190)
_LILAC = "#d9bfff"


def paint_captions(screen: MountainScreen, ui: Ui, chosen: int | None) -> None:
    """In the corners that a mountain leaves empty."""
    canvas, right = ui.canvas, screen.camera.area.right - 18
    canvas.text(screen.game.definition.name, 22, 36, 32, CREAM, align="left", room=310, outline=True)
    canvas.text("Find the golden scales.", 24, 70, 18, _LILAC, align="left", outline=True)
    if screen.state["pyramid"] and chosen is not None:
        room = screen.state["rooms"][chosen]
        canvas.text(room["name"], right, 30, 22, CREAM, align="right", outline=True)
        touches = f"touches {counted(len(room['touches']), 'room')}"
        canvas.text(touches, right, 56, 15, _LILAC, align="right", outline=True)
    if not (ui.disabled or screen.bot) and (words := screen.hints.words(screen.state["prompt"])):
        height = min(_ADVICE.height, ui.height_of(words, 17, _ADVICE.width - 64) + 18)
        paint_advice(ui, words, _ADVICE._replace(height=height))


def controls(state: Json, keys: Keymap) -> list[tuple[str, str]]:
    key = keys.label
    clues = (
        (
            "Stench counts the Wumpuses in the rooms that touch a room, through rock too. Point at one to see which.",
            "Echo counts the tunnels to the scales. Walking back up is free.",
        )
        if state["pyramid"]
        else (
            "Walking back up is free, so if a room smells you can try another way.",
            "A ringing means that the scales are one room further down.",
        )
    )
    return [
        ("down", f"Click a room with a dashed rim, or choose it with the arrow keys and {key('confirm')}."),
        *zip(("stench", "echo"), clues, strict=True),
        ("flag", f"A right click or {key('mark')} flags a room, then ticks it. {key('hint')} gives a hint."),
        ("robot", f"Watch a hunter ({key('bot')}) to see a stack, a queue or luck at work. Only Logic has a nose."),
    ]


def verdict(state: Json, lesson: Hint | None, centres: Mapping[int, Point]) -> Verdict:
    here = centres[state["hunter"]["room"]]
    if lesson:
        return Verdict(
            "The Wumpus got us!", lesson.why, part("bodies/wumpus"), here, [centres[room] for room in lesson.places]
        )
    if state["pyramid"]:
        entered, par = state["challenge"]["counts"]["rooms"]
        story = f"Found in the {state['at']}, after {counted(entered, 'room')}. Par is {par}."
    else:
        story = f"Found after {counted(len(state['visited']), 'room')}. The path is {', '.join(state['path'][-12:])}."
    return Verdict("The golden scales!", story, part("icons/scales"), here)


def size_of(level: Mountain) -> str:
    rooms, lairs = (
        (level.pyramid.rooms, level.pyramid.wumpuses) if level.pyramid else (len(level.names), len(level.wumpuses))
    )
    return counted(rooms, "room") + (f", {lairs} Wumpus{'es' * (lairs > 1)}" if lairs else "")
