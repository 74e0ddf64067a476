"""The bar along the top of a fixed week's pages."""

from itertools import zip_longest

from recess.content.definitions.fair import Fair
from recess.state.fair import FairState
from recess.views.fair.calendar import CalendarDay, paint_calendar
from recess.views.kit.canvas import Canvas
from recess.views.kit.palette import MUTED


def paint_bar(canvas: Canvas, level: Fair, state: FairState, seed: int) -> None:
    nights = [page["nights"][-1] for page in state["diary"] if page["nights"]]
    days = [CalendarDay(day.name, night) for day, night in zip_longest(level.days, nights)]
    paint_calendar(canvas, days, state["day"], width=700)
    paint_hearts(canvas, state["hearts"], level.hearts, 996, 31, min(34, 120 / level.hearts))
    canvas.text(f"Seed {seed}", 1268, 31, 17, MUTED, align="right", room=146)


def paint_hearts(canvas: Canvas, left: int, full: int, x: float, y: float, size: float) -> None:
    for heart in range(full):
        canvas.icon("life" if heart < left else "life-lost", x + heart * size * 1.1, y, size)
