"""Small pieces of drawing that more than one world uses."""

import math
from typing import NamedTuple

from arcade.math import clamp

from recess.engine.rng import Rng
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import width_of, wrapped
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LEAF, NIGHT, PANEL, PURPLE, TEAL, WHITE
from recess.views.kit.svg import document, oval, part
from recess.views.kit.timeline import Timeline, Track

_BREATH_SECONDS = 1.6
_CONFETTI = (GOLD, LEAF, TEAL, CORAL, PURPLE, CREAM)
_TAIL = document(
    Box(0, 0, 20, 20),
    f'<path d="M3 0L10 16L17 0" fill="{WHITE}"/>'
    f'<path d="M4 3L10 16L16 3" fill="none" stroke="{INK}" stroke-width="3"/>',
)


class RisingText(NamedTuple):
    text: str
    color: str
    x: float
    y: float


RISING_TEXT = Track[RisingText]()


def breath(timeline: Timeline, who: int) -> float:
    """From -1 to 1, out of step with everybody else."""
    if timeline.reduced_motion:
        return 0
    return math.sin(timeline.now * math.tau / _BREATH_SECONDS + who * 2.4)


def breathing(timeline: Timeline, who: int) -> Point:
    """The scale of a figure that is standing about."""
    return 1, 1 + 0.02 * breath(timeline, who)


def fade_out(done: float) -> float:
    """Solid for most of the way."""
    return min(1, 3 * (1 - done))


def shadow(canvas: Canvas, x: float, feet: float, width: float, opacity: float = 1) -> None:
    canvas.picture(oval(NIGHT, 0.33), x, feet - 1, width, opacity=opacity)


def side_panel(canvas: Canvas, box: Box) -> None:
    """The ground of the controls at the right of a board."""
    canvas.control_panel(box, PANEL)
    canvas.fill(box._replace(width=4), INK)


def badge(canvas: Canvas, text: str, x: float, y: float, size: float = 14, color: str = CREAM) -> None:
    """A number or a word on a pill."""
    height = size + 11
    width = max(height, width_of(text, size) + 14)
    canvas.panel(Box.around(x, y, width, height), color, corner=size)
    canvas.text(text, x, y, size, INK)


def star(canvas: Canvas, x: float, y: float, size: float, *, earned: bool, grow: float = 1) -> None:
    """One that is not earned is smaller as well as darker."""
    if earned:
        canvas.icon("star", x, y, size, grow=grow)
    else:
        canvas.picture(part("icons/star"), x, y, size, scale=(0.7, 0.7), tint="#4a4260")


def rising_text(canvas: Canvas, timeline: Timeline) -> None:
    for tween, done in timeline.playing(RISING_TEXT):
        text, color, x, y = tween.data
        risen = 0 if timeline.reduced_motion else 30 * done
        canvas.text(text, x, y - risen, 26, color, outline=True, opacity=fade_out(done))


def bubble(canvas: Canvas, text: str, x: float, y: float, within: Box, size: float, opacity: float) -> None:
    """Speech from a mouth just below (x, y)."""
    lines = wrapped(text, size, size * 15)[:3] or ("",)
    width = max(width_of(line, size) for line in lines) + 26
    height = 1.3 * size * len(lines) + 16
    top = y - height - 12
    if top > within.top:
        box = Box(clamp(x - width / 2, within.left + 4, within.right - width - 4), top, width, height)
        canvas.panel(box, WHITE, opacity=opacity)
        canvas.picture(_TAIL, clamp(x, box.left + 20, box.right - 20), box.bottom + 6, 20, opacity=opacity)
    else:  # Then it goes beside the speaker, on the side with more room.
        left = x + 34 if x < within.x else x - 34 - width
        box = Box(left, max(y, within.top + 4), width, height)
        canvas.panel(box, WHITE, opacity=opacity)
    for index, line in enumerate(lines):
        canvas.text(line, box.x, box.top + 8 + 1.3 * size * (index + 0.5), size, INK, opacity=opacity)


def edge_sign(canvas: Canvas, camera: BoardCamera, picture: str, at: Point) -> None:
    """If a point of the board is out of view, a picture at the edge points to it."""
    if camera.view.holds(*at):
        return
    far_x, far_y = camera.to_screen(*at)
    edge = camera.area.grown(-56)
    x, y = clamp(far_x, edge.left, edge.right), clamp(far_y, edge.top + 20, edge.bottom - 20)
    turn = math.atan2(far_y - y, far_x - x)
    canvas.picture(oval(CREAM, 0.9, INK, 1), x, y, 46)
    canvas.picture(picture, x, y, 34)
    canvas.picture(part("icons/next"), x + 34 * math.cos(turn), y + 34 * math.sin(turn), 24, angle=math.degrees(turn))


def confetti(canvas: Canvas, age: float) -> None:
    rng = Rng(0)
    for piece in range(90):
        x = rng.below(1280) + 24 * math.sin(age * 3 + piece)
        y = age * rng.between(170, 330) - rng.below(600)
        spin = age * rng.between(-7, 7) + piece
        if -10 < y < SCREEN.height:
            canvas.line((x, y), (x + 7 * math.cos(spin), y + 7 * math.sin(spin)), 7, _CONFETTI[piece % len(_CONFETTI)])
