"""The days, in the bar along the top of the week's pages."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.state.common import Outcome
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, WELL

_BAR = Box(0, 0, 1280, 64)
_DAYS_SHOWN = 5


class CalendarDay(NamedTuple):
    name: str
    night: Outcome | None


def paint_calendar(canvas: Canvas, days: Sequence[CalendarDay], today: int, width: float) -> None:
    """With the bar's ground."""
    canvas.control_panel(_BAR, PANEL)
    canvas.fill(Box(0, _BAR.bottom - 4, _BAR.width, 4), INK)
    first = max(0, min(today - _DAYS_SHOWN // 2, len(days) - _DAYS_SHOWN))
    for index, day in enumerate(days[first : first + _DAYS_SHOWN], first):
        box = Box(262, 10, width, 42).cell(index - first, _DAYS_SHOWN, gap=6)
        _paint_day(canvas, day, box, is_today=index == today)


def _paint_day(canvas: Canvas, day: CalendarDay, box: Box, *, is_today: bool) -> None:
    canvas.panel(box, GOLD if is_today else WELL, rim="none")
    if day.night:
        canvas.text(day.name, box.x - 12, box.y, 17, INK if is_today else CREAM, room=box.width - 34)
        canvas.icon("tick" if day.night == "won" else "life-lost", box.right - 16, box.y, 22)
    else:
        canvas.text(day.name, box.x, box.y, 17, INK if is_today else MUTED, room=box.width - 14)
