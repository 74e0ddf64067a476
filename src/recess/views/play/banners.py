"""Advice and the challenge, as they are shown over any board."""

from recess.game import Json
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, INK, WELL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui

_ROOM = 660
_MISHAP = "A mishap is a mine stepped on, or an item confiscated."


def advice_box(ui: Ui, words: str, x: float, top: float) -> Box:
    room = min(_ROOM, width_of(words[:200], 17 * ui.text_scale) + 12)
    return Box(x - room / 2 - 30, top, room + 64, min(72, ui.height_of(words, 17, room)) + 16)


def paint_advice(ui: Ui, words: str, box: Box, picture: str | None = None) -> None:
    ui.canvas.panel(box, CREAM)
    ui.canvas.picture(picture or part("icons/bulb"), box.left + 27, box.y, 36 if picture else 26)
    ui.prose(words, Box(box.left + 52, box.top + 8, box.width - 64, box.height - 16), 17, INK)


def paint_challenge(ui: Ui, challenge: Json, summary: str, right: float, top: float, *, open: bool = False) -> None:
    """One that is still `open` may yet be met, however it stands."""
    width = min(400, width_of(summary, 15) + 54)
    box, missed = Box(right - width, top, width, 36), challenge["excess"] > 0 and not open
    ui.canvas.panel(box, WELL)
    ui.canvas.icon(
        "close" if missed else "star", box.left + 21, box.y, 24, opacity=0.4 if challenge["excess"] and open else 1
    )
    ui.canvas.text(summary, box.left + 40, box.y, 15, CORAL if missed else CREAM, align="left", room=width - 50)
    if ui.readable("Challenge", box):
        ui.tip(box, "Challenge", [f"{challenge['text']}.", *[_MISHAP] * ("mishaps" in challenge["counts"])])
