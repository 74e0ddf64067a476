"""What flies, flashes and bursts between the insects."""

import math

from arcade.easing import ease_out

from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import fade_out, rising_text
from recess.views.kit.geometry import Point, between, hump
from recess.views.kit.palette import CORAL, CREAM, GOLD, ORANGE, WHITE
from recess.views.kit.svg import oval, part
from recess.views.kit.timeline import Timeline

_EMBERS = 12


def shake(timeline: Timeline) -> Point:
    strength = 0 if timeline.reduced_motion else max((1 - done for _, done in timeline.playing("blast")), default=0)
    return 5 * strength * math.sin(timeline.now * 90), 5 * strength * math.cos(timeline.now * 70)


def paint_effects(canvas: Canvas, timeline: Timeline) -> None:
    for beat, done in timeline.playing("leaf"):
        thrower, target = beat.data
        start, end = (thrower.x + (-30 if thrower.flies else 34), thrower.y + 14), (target.x, target.y)
        if timeline.reduced_motion:
            canvas.icon("leaf", *end, 34, opacity=hump(done))
            continue
        for dot in range(1, 5):
            canvas.picture(
                oval(CREAM, 1, flatness=1), *between(start, end, max(0, done - dot * 0.07), 45), 6, opacity=0.8
            )
        canvas.picture(part("icons/leaf"), *between(start, end, done, 45), 36, angle=540 * done)
    for beat, done in timeline.playing("ray"):
        source, target = beat.data
        for width, color in ((10, CORAL), (4, WHITE)):
            canvas.line((source.x, source.y + 18), (target.x, target.y), width, color, hump(done))
    for beat, done in timeline.playing("blast"):
        _blast(canvas, beat.data.x, beat.data.y, done, timeline.reduced_motion)
    for beat, done in () if timeline.reduced_motion else timeline.playing("hit"):
        canvas.icon("hit", beat.data.x + (-18 if beat.data.flies else 22), beat.data.y, 46, grow=0.5 + hump(done) * 0.6)
    for beat, done in timeline.playing("sign"):
        icon, stand = beat.data
        canvas.icon(icon, stand.x, stand.y - (0 if timeline.reduced_motion else 34 * done), 44, opacity=fade_out(done))
    rising_text(canvas, timeline)


def paint_harvest(canvas: Canvas, timeline: Timeline, camera: BoardCamera, counter: Point) -> None:
    """In screen coordinates, because the apples leave the board."""
    for beat, done in timeline.playing("harvest"):
        food, stand = beat.data
        start = camera.to_screen(stand.x + 44, stand.y - 46)
        if camera.area.holds(*start):
            x, y = start if timeline.reduced_motion else between(start, counter, done**3, arc=30)
            canvas.icon("food", x, y, 28, opacity=fade_out(done) if timeline.reduced_motion else 1)
            canvas.text(f"+{food}", x - 16, y, 20, GOLD, align="right", outline=True, opacity=fade_out(done))


def _blast(canvas: Canvas, x: float, y: float, done: float, reduced_motion: bool) -> None:
    spread = 1 if reduced_motion else ease_out(done)
    canvas.icon("blast", x, y, 130, grow=0.5 + 0.6 * spread, opacity=hump(done) if reduced_motion else fade_out(done))
    if not reduced_motion:
        canvas.picture(oval(GOLD, 0.2, GOLD, 1), x, y, 170, scale=(spread, spread), opacity=1 - done)
        for ember in range(_EMBERS):
            turn, reach = math.tau * ember / _EMBERS, (70 + 22 * (ember % 3)) * spread
            at = (x + reach * math.cos(turn), y + reach * math.sin(turn) + 30 * done**2)
            canvas.picture(oval(ORANGE if ember % 2 else GOLD, 1, flatness=1), *at, 11, opacity=fade_out(done))
