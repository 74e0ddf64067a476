"""What flies, flashes and bursts between the insects."""

import math

from arcade.easing import ease_out

from recess.views.colony import tracks
from recess.views.colony.tracks import Ring, Trajectory
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import fade_out, rising_text
from recess.views.kit.geometry import Point, between, hump
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LIME, ORANGE, WHITE
from recess.views.kit.svg import oval, part
from recess.views.kit.timeline import Timeline

_EMBERS = 12
_LEAF_ARC = 45


def shake(timeline: Timeline) -> Point:
    if timeline.reduced_motion:
        return 0, 0
    strength = max((1 - done for _, done in timeline.playing(tracks.BLAST)), default=0)
    return 5 * strength * math.sin(timeline.now * 90), 5 * strength * math.cos(timeline.now * 70)


def paint_effects(canvas: Canvas, timeline: Timeline) -> None:
    reduced_motion = timeline.reduced_motion
    for sweep, done in timeline.playing(tracks.SWEEP):
        canvas.panel(sweep.data, LIME, rim="none", corner=16, opacity=0.3 * hump(done))
    for ring, done in timeline.playing(tracks.RING):
        _paint_ring(canvas, ring.data, done, reduced_motion)
    for puff, done in timeline.playing(tracks.PUFF):
        grown = 1 if reduced_motion else 0.6 + 0.7 * done
        canvas.icon("puff", puff.data.x, puff.data.y, 84, grow=grown, opacity=hump(done))
    for leaf, done in timeline.playing(tracks.LEAF_THROWN):
        _paint_thrown(canvas, leaf.data, done, reduced_motion)
    for ray, done in timeline.playing(tracks.RAY):
        _paint_ray(canvas, ray.data, done)
    for blast, done in timeline.playing(tracks.BLAST):
        _paint_blast(canvas, blast.data.x, blast.data.y, done, reduced_motion)
    if not reduced_motion:
        for splash, done in timeline.playing(tracks.SPLASH):
            _paint_splash(canvas, splash.data, done)
        for hit, done in timeline.playing(tracks.HIT):
            struck_side = -18 if hit.data.flies else 22
            canvas.icon("hit", hit.data.x + struck_side, hit.data.y, 46, grow=0.5 + hump(done) * 0.6)
    for sign, done in timeline.playing(tracks.RISING_ICON):
        picture, pose, crossed_out = sign.data
        risen = 0 if reduced_motion else 34 * done
        canvas.picture(picture, pose.x, pose.y - risen, 44, opacity=fade_out(done))
        if crossed_out:
            canvas.icon("close", pose.x + 12, pose.y - risen + 12, 30, opacity=fade_out(done))
    rising_text(canvas, timeline)


def paint_harvest(canvas: Canvas, timeline: Timeline, camera: BoardCamera, counter: Point) -> None:
    """In screen coordinates, because the apples leave the board, or are taken out of the bar."""
    for tween, done in timeline.playing(tracks.HARVEST):
        food, harvester = tween.data
        x, y = camera.to_screen(harvester.x + 44, harvester.y - 46)
        if not camera.area.holds(x, y):
            continue
        if timeline.reduced_motion:
            canvas.icon("food", x, y, 28, opacity=fade_out(done))
        else:
            x, y = between((x, y), counter, done**3 if food > 0 else 1 - ease_out(done), arc=30)
            canvas.icon("food", x, y, 28)
        color = GOLD if food > 0 else CORAL
        canvas.text(f"{food:+}", x - 16, y, 20, color, align="right", outline=True, opacity=fade_out(done))


def _paint_thrown(canvas: Canvas, shot: Trajectory, done: float, reduced_motion: bool) -> None:
    thrower, target, projectile = shot
    picture = projectile or part("icons/leaf")
    hand = -30 if thrower.flies else 34
    start = (thrower.x + hand, thrower.y + 14)
    end = (target.x, target.y)
    facing = -1 if projectile and end[0] < start[0] else 1
    if reduced_motion:
        canvas.picture(picture, *end, 34, scale=(facing, 1), opacity=hump(done))
        return
    for dot in range(1, 5):
        behind = between(start, end, max(0, done - dot * 0.07), _LEAF_ARC)
        canvas.picture(oval(CREAM, 1, flatness=1), *behind, 6, opacity=0.8)
    x, y = between(start, end, done, _LEAF_ARC)
    if projectile:
        next_x, next_y = between(start, end, done + 0.01, _LEAF_ARC)
        heading = math.degrees(math.atan2(facing * (next_y - y), facing * (next_x - x)))
        canvas.picture(projectile, x, y, 44, scale=(facing, 1), angle=heading)
    else:
        canvas.picture(picture, x, y, 36, angle=540 * done)


def _paint_ring(canvas: Canvas, ring: Ring, done: float, reduced_motion: bool) -> None:
    spread = 0.8 if reduced_motion else 0.4 + 0.6 * ease_out(done)
    picture = oval(ring.color, 0.15, ring.color, 1)
    canvas.picture(picture, ring.around.x, ring.around.y, 130, scale=(spread, spread), opacity=1 - done**2)


def _paint_splash(canvas: Canvas, shot: Trajectory, done: float) -> None:
    for drop in range(3):
        along = max(0, ease_out(done) - 0.12 * drop)
        at = between((shot.source.x, shot.source.y), (shot.target.x, shot.target.y), along, 12 + 14 * drop)
        canvas.picture(oval(ORANGE if drop % 2 else GOLD, 1, INK, 1), *at, 17 - 3 * drop, opacity=fade_out(done))


def _paint_ray(canvas: Canvas, shot: Trajectory, done: float) -> None:
    start = (shot.source.x, shot.source.y + 18)
    end = (shot.target.x, shot.target.y)
    canvas.line(start, end, 10, CORAL, hump(done))
    canvas.line(start, end, 4, WHITE, hump(done))


def _paint_blast(canvas: Canvas, x: float, y: float, done: float, reduced_motion: bool) -> None:
    if reduced_motion:
        canvas.icon("blast", x, y, 130, grow=1.1, opacity=hump(done))
        return
    spread = ease_out(done)
    canvas.icon("blast", x, y, 130, grow=0.5 + 0.6 * spread, opacity=fade_out(done))
    canvas.picture(oval(GOLD, 0.2, GOLD, 1), x, y, 170, scale=(spread, spread), opacity=1 - done)
    for ember in range(_EMBERS):
        turn = math.tau * ember / _EMBERS
        reach = (70 + 22 * (ember % 3)) * spread
        at = (x + reach * math.cos(turn), y + reach * math.sin(turn) + 30 * done**2)
        canvas.picture(oval(ORANGE if ember % 2 else GOLD, 1, flatness=1), *at, 11, opacity=fade_out(done))
