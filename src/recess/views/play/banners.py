"""Advice and the challenge, as they are shown over any board."""

from recess.state.common import ChallengeState
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, INK, WELL
from recess.views.kit.ui import Ui

_ROOM = 660


def advice_box(ui: Ui, words: str, x: float, top: float) -> Box:
    room = min(_ROOM, width_of(words[:200], 17 * ui.text_scale) + 12)
    return Box(x - room / 2 - 30, top, room + 64, min(72, ui.height_of(words, 17, room)) + 16)


def paint_advice(ui: Ui, words: str, box: Box, picture: str | None = None) -> None:
    ui.canvas.panel(box, CREAM)
    if picture:
        ui.canvas.picture(picture, box.left + 27, box.y, 36)
    else:
        ui.canvas.icon("bulb", box.left + 27, box.y, 26)
    ui.centred_prose(words, Box(box.left + 52, box.top + 8, box.width - 64, box.height - 16), 17, INK)


def paint_challenge(
    ui: Ui, challenge: ChallengeState, summary: str, right: float, top: float, *, may_recover: bool = False
) -> None:
    """With `may_recover`, one that is not met just now is not yet missed."""
    width = min(400, width_of(summary, 15) + 54)
    box = Box(right - width, top, width, 36)
    met = challenge["excess"] == 0
    missed = not met and not may_recover
    ui.canvas.panel(box, WELL)
    if missed:
        ui.canvas.icon("close", box.left + 21, box.y, 24)
    else:
        ui.canvas.icon("star", box.left + 21, box.y, 24, opacity=1 if met else 0.4)
    ui.canvas.text(summary, box.left + 40, box.y, 15, CORAL if missed else CREAM, align="left", room=width - 50)
    if ui.readable("Challenge", box):
        sentences = [f"{challenge['text']}."]
        if "mishaps" in challenge["counts"]:
            sentences.append("A mishap is a mine stepped on, or an item confiscated.")
        ui.tip(box, "Challenge", sentences)
