"""How a game ended, in words and pictures."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import GOLD, INK, MUTED, PANEL
from recess.views.kit.ui import Ui

VERDICT_WIDTH = 860
_TEXT_ROOM = 660
_MOST_EXHIBITS = 12


class Exhibit(NamedTuple):
    picture: str
    name: str
    value: int | None
    """None for what was eaten, and so adds nothing to the project."""


@dataclass(frozen=True)
class Verdict:
    title: str
    title_color: str
    story: str
    emblem: str
    """A picture."""
    cause: Point | None = None
    """The point of the board to leave in the light."""
    evidence: Sequence[Point] = ()
    """Other points that it speaks of, and had better not cover."""
    exhibits: Sequence[Exhibit] = ()
    is_modest: bool = False
    """It is no loss, but nothing to throw confetti for."""


def verdict_height(ui: Ui, verdict: Verdict, *, with_stars: bool) -> float:
    """With room for a row of buttons."""
    stars_height = 34 if with_stars else 0
    exhibit_rows = math.ceil(min(len(verdict.exhibits), _MOST_EXHIBITS) / 2)
    return 168 + max(50, _story_height(ui, verdict) + stars_height) + 32 * exhibit_rows


def paint_verdict(ui: Ui, verdict: Verdict, box: Box, *, won: bool) -> None:
    canvas = ui.canvas
    left = box.left + 170
    canvas.panel(box, PANEL, rim=GOLD if won else INK, corner=20)
    canvas.picture(verdict.emblem, box.left + 88, box.top + 74, 124)
    canvas.text(verdict.title, left, box.top + 44, 36, verdict.title_color, align="left", room=_TEXT_ROOM, outline=True)
    below = ui.prose(verdict.story, Box(left, box.top + 74, _TEXT_ROOM, _story_height(ui, verdict)), 19)
    for index, exhibit in enumerate(verdict.exhibits[:_MOST_EXHIBITS]):
        row, column = divmod(index, 2)
        _paint_exhibit(canvas, exhibit, left + 14 + column * 336, below + 24 + row * 32)


def _story_height(ui: Ui, verdict: Verdict) -> float:
    return min(110, ui.height_of(verdict.story, 19, _TEXT_ROOM))


def _paint_exhibit(canvas: Canvas, exhibit: Exhibit, x: float, y: float) -> None:
    canvas.picture(exhibit.picture, x, y, 30)
    if exhibit.value is not None:
        canvas.text(str(exhibit.value), x + 32, y, 16, GOLD, room=28)
    canvas.text(exhibit.name, x + 50, y, 16, MUTED, align="left", room=266)
