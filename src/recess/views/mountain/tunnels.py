"""Drawing the tunnel from a cave to the one above it."""

import math

from recess.state.mountain import RoomStatus
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import between
from recess.views.kit.palette import GOLD, INK
from recess.views.mountain.layout import TunnelEnds

_MOST_RUNGS = 24
_SHAFT_COLORS = {"dark": "#241d36", "open": "#5e3d36", "visited": "#6b4636"}
_WOOD = "#b98c60"
_UNLIT = "#a79dc8"


def paint_shaft(canvas: Canvas, ends: TunnelEnds, status: RoomStatus) -> None:
    canvas.line(ends.upper, ends.lower, 24, INK)
    canvas.line(ends.upper, ends.lower, 17, _SHAFT_COLORS[status])


def paint_ladder(canvas: Canvas, ends: TunnelEnds, status: RoomStatus, *, on_the_way_back: bool) -> None:
    if on_the_way_back:
        color = GOLD
    elif status == "dark":
        color = _UNLIT
    else:
        color = _WOOD
    left = _rail(ends, -6)
    right = _rail(ends, 6)
    canvas.line(left.upper, left.lower, 3, color)
    canvas.line(right.upper, right.lower, 3, color)
    rungs = min(_MOST_RUNGS, int(math.dist(ends.upper, ends.lower) // 10))
    for rung in range(1, rungs):
        share = rung / rungs
        canvas.line(between(left.upper, left.lower, share), between(right.upper, right.lower, share), 2.5, color)


def _rail(ends: TunnelEnds, aside: float) -> TunnelEnds:
    (upper_x, upper_y), (lower_x, lower_y) = ends
    length = math.dist(ends.upper, ends.lower)
    right = aside * (lower_y - upper_y) / length
    down = -aside * (lower_x - upper_x) / length
    return TunnelEnds((upper_x + right, upper_y + down), (lower_x + right, lower_y + down))
