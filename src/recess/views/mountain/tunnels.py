"""Drawing the tunnel from a cave to the one above it."""

import math

from recess.game import Json
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Point, between
from recess.views.kit.palette import GOLD, INK

_MOST_RUNGS = 24
_WOOD, _UNLIT = "#b98c60", "#a79dc8"


def paint_shaft(canvas: Canvas, room: Json, ends: tuple[Point, Point]) -> None:
    canvas.line(*ends, 24, INK)
    canvas.line(*ends, 17, {"dark": "#241d36", "open": "#5e3d36"}.get(room["status"], "#6b4636"))


def paint_ladder(canvas: Canvas, room: Json, ends: tuple[Point, Point], *, on_the_way_back: bool) -> None:
    start, end = ends
    color, length = GOLD if on_the_way_back else _UNLIT if room["status"] == "dark" else _WOOD, math.dist(start, end)
    across = (6 * (end[1] - start[1]) / length, -6 * (end[0] - start[0]) / length)
    rails = [[(x + side * across[0], y + side * across[1]) for x, y in ends] for side in (-1, 1)]
    for top, bottom in rails:
        canvas.line(top, bottom, 3, color)
    rungs = min(_MOST_RUNGS, int(length // 10))
    for rung in range(1, rungs):
        left, right = (between(top, bottom, rung / rungs) for top, bottom in rails)
        canvas.line(left, right, 2.5, color)
