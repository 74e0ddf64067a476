from collections.abc import Sequence
from typing import NamedTuple

from arcade.math import clamp

from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import LINE_HEIGHT, width_of, wrapped
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, INK, PLUM

_WIDTHS = (340, 450, 560)
_HANDY_LINES = 14
_SMALLEST = 13
_INSIDE = SCREEN.grown(-4)


class Clearing(NamedTuple):
    """For a tip that must leave some things in view."""

    area: Box
    """It takes a corner of this, if one is free."""
    keep_clear: Sequence[Box]
    refuge: Box
    """Where it goes otherwise."""


class Tooltip(NamedTuple):
    beside: Box
    title: str
    sentences: Sequence[str]
    clearing: Clearing | None = None


class _Wrapping(NamedTuple):
    lines: list[str]
    size: float
    room: float


def paint_tooltip(canvas: Canvas, tooltip: Tooltip, text_scale: float) -> None:
    box, (lines, size, room) = _layout(tooltip, text_scale)
    left = box.left + 13
    canvas.panel(box, CREAM)
    canvas.text(tooltip.title, left, box.top + 9 + size * 0.7, size + 3, INK, align="left", room=room)
    for index, line in enumerate(lines, 1):
        y = box.top + 11 + (index + 0.5) * size * LINE_HEIGHT
        canvas.text(line, left, y, size, PLUM, align="left", room=box.width - 18)


def _layout(tooltip: Tooltip, text_scale: float) -> tuple[Box, _Wrapping]:
    beside = tooltip.beside
    if tooltip.clearing:
        return _out_of_the_way(tooltip, tooltip.clearing, text_scale)
    box, wrapping = _laid_out(tooltip, text_scale, SCREEN.width)
    if not box.overlaps(beside):
        return box, wrapping
    at_the_side = max(beside.left - _INSIDE.left, _INSIDE.right - beside.right) - 34
    return _laid_out(tooltip, text_scale, max(_WIDTHS[0], at_the_side))


def _out_of_the_way(tooltip: Tooltip, clearing: Clearing, text_scale: float) -> tuple[Box, _Wrapping]:
    area, keep_clear, refuge = clearing
    box, wrapping = _laid_out(tooltip, text_scale, SCREEN.width)
    fits = box.width <= area.width and box.height <= area.height
    for top in (area.bottom - box.height, area.top):
        for left in (area.left, area.right - box.width):
            corner = box._replace(left=left, top=top)
            if fits and not any(map(corner.overlaps, (*keep_clear, tooltip.beside))):
                return corner, wrapping
    box, wrapping = _laid_out(tooltip, text_scale, refuge.width - 26)
    return box._replace(left=refuge.x - box.width / 2), wrapping


def _laid_out(tooltip: Tooltip, text_scale: float, most_room: float) -> tuple[Box, _Wrapping]:
    wrapping = _wrapping(tooltip.sentences, text_scale, most_room)
    lines, size, room = wrapping
    widths = [width_of(tooltip.title[:80], size + 3), *(width_of(line, size) for line in lines)]
    return _placed(tooltip.beside, min(room, max(widths)) + 26, _height(len(lines), size)), wrapping


def _wrapping(sentences: Sequence[str], text_scale: float, most_room: float) -> _Wrapping:
    """A long tip grows wider, and then taller. One that the screen cannot hold is made smaller, and then cut short."""
    size = 15 * text_scale
    for width in _WIDTHS:
        room = min(most_room, width * text_scale)
        lines = _lines(sentences, size, room)
        if len(lines) <= _HANDY_LINES:
            break
    while size > _SMALLEST and _height(len(lines), size) > _INSIDE.height:
        size -= 1
        lines = _lines(sentences, size, room)
    most = int((_INSIDE.height - _height(0, size)) / (size * LINE_HEIGHT))
    return _Wrapping(lines if len(lines) <= most else [*lines[: most - 1], "..."], size, room)


def _lines(sentences: Sequence[str], size: float, room: float) -> list[str]:
    return [line for sentence in sentences[:60] for line in wrapped(sentence, size, room)]


def _height(lines: int, size: float) -> float:
    return (lines + 1) * size * LINE_HEIGHT + 20


def _placed(beside: Box, width: float, height: float) -> Box:
    """Below what it is about, or else above, or else on the side with more room."""
    left = beside.x - width / 2
    if beside.bottom + 6 + height < _INSIDE.bottom:
        top = beside.bottom + 6
    elif beside.top - 6 - height >= _INSIDE.top:
        top = beside.top - 6 - height
    else:
        top = clamp(beside.y - height / 2, _INSIDE.top, _INSIDE.bottom - height)
        left = beside.right + 6 if beside.x < SCREEN.x else beside.left - 6 - width
    return Box(clamp(left, _INSIDE.left, _INSIDE.right - width), top, width, height)
