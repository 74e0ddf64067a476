"""The bar along the top of the week's pages."""

from recess.content.definitions.fair import Fair
from recess.state.common import Outcome
from recess.state.fair import FairState
from recess.views.fair.pieces import paint_hearts
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, WELL

_BAR = Box(0, 0, 1280, 64)
_DAYS = Box(262, 10, 700, 42)
_DAYS_SHOWN = 5


def paint_calendar(canvas: Canvas, level: Fair, state: FairState, seed: int) -> None:
    canvas.control_panel(_BAR, PANEL)
    canvas.fill(Box(0, _BAR.bottom - 4, _BAR.width, 4), INK)
    today = state["day"]
    first = max(0, min(today - _DAYS_SHOWN // 2, len(level.days) - _DAYS_SHOWN))
    for index, day in enumerate(level.days[first : first + _DAYS_SHOWN], first):
        nights = state["diary"][index]["nights"] if index <= today else []
        _paint_day(canvas, day.name, nights, _DAYS.cell(index - first, _DAYS_SHOWN, gap=6), is_today=index == today)
    paint_hearts(canvas, state["hearts"], level.hearts, 996, 31, min(34, 120 / level.hearts))
    canvas.text(f"Seed {seed}", 1268, 31, 17, MUTED, align="right", room=146)


def _paint_day(canvas: Canvas, name: str, nights: list[Outcome], box: Box, *, is_today: bool) -> None:
    canvas.panel(box, GOLD if is_today else WELL, rim="none")
    if nights:
        canvas.text(name, box.x - 12, box.y, 17, INK if is_today else CREAM, room=box.width - 38)
        canvas.icon("tick" if nights[-1] == "won" else "life-lost", box.right - 18, box.y, 22)
    else:
        canvas.text(name, box.x, box.y, 17, INK if is_today else MUTED, room=box.width - 14)
