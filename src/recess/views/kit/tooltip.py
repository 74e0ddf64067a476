from collections.abc import Sequence
from typing import NamedTuple

from arcade.math import clamp

from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import LINE_HEIGHT, width_of, wrapped
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, INK, PLUM

_WIDTH = 340
_MOST_LINES = 14


class Tooltip(NamedTuple):
    beside: Box
    title: str
    sentences: Sequence[str]


def paint_tooltip(canvas: Canvas, tooltip: Tooltip, text_scale: float) -> None:
    """Below what it is about or, if there is no room, above."""
    beside, title, sentences = tooltip
    size = 15 * text_scale
    room = _WIDTH * text_scale
    lines = [line for sentence in sentences for line in wrapped(sentence, size, room)][:_MOST_LINES]
    widths = [width_of(title[:80], size + 3), *(width_of(line, size) for line in lines)]
    width = min(room, max(widths)) + 26
    height = (len(lines) + 1) * size * LINE_HEIGHT + 20
    fits_below = beside.bottom + height + 10 < SCREEN.height
    top = beside.bottom + 6 if fits_below else max(4, beside.top - height - 6)
    left = clamp(beside.x - width / 2, 4, SCREEN.width - width - 4)
    canvas.panel(Box(left, top, width, height), CREAM)
    canvas.text(title, left + 13, top + 9 + size * 0.7, size + 3, INK, align="left", room=room)
    for index, line in enumerate(lines, 1):
        canvas.text(line, left + 13, top + 11 + (index + 0.5) * size * LINE_HEIGHT, size, PLUM, align="left")
