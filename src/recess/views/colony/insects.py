"""Drawing the insects and their gestures."""

from typing import NamedTuple

from arcade.easing import ease_in_out, ease_out_back

from recess.views.colony import tracks
from recess.views.colony.actors import Actor
from recess.views.colony.poses import Pose
from recess.views.colony.signs import paint_crowd_count, paint_signs
from recess.views.kit.canvas import FEET, Canvas
from recess.views.kit.decorations import breath, fade_out, shadow
from recess.views.kit.geometry import between, hump
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline


class _Gesture(NamedTuple):
    """How an insect departs from its pose."""

    right: float = 0
    lift: float = 0
    lean: float = 0
    scale: float = 1
    squash: float = 0


_AT_REST = _Gesture()


def paint_insects(canvas: Canvas, timeline: Timeline, actors: list[Actor], zoom: float, *, cheering: bool) -> None:
    """The actors come in drawing order."""
    living = []
    for actor in actors:
        pose = _pose_now(timeline, actor)
        if pose is None:
            continue
        _paint_shell(canvas, actor, pose)
        left = timeline.progress(tracks.LEAVE, actor.id) if actor.gone else 0
        if left:
            _paint_leaving(canvas, timeline, actor, pose, left)
        else:
            _paint_living(canvas, timeline, actor, pose, cheering)
            living.append((actor, pose))
    for actor, pose in living:
        if timeline.progress(tracks.ARRIVE, actor.id) == 1:
            paint_signs(canvas, timeline, actor, pose)
    for _, pose in living:
        if pose.crowd:
            paint_crowd_count(canvas, pose, zoom)


def _pose_now(timeline: Timeline, actor: Actor) -> Pose | None:
    """None if it is not to be seen."""
    if actor.id not in timeline.involved:
        return None if actor.gone else _unless_hidden(actor.end)
    if timeline.progress(tracks.ARRIVE, actor.id) == 0:
        return None
    if actor.gone and timeline.progress(tracks.LEAVE, actor.id) == 1:
        return None
    moved = timeline.travel(tracks.MOVE, actor.id)
    if moved == 0:
        return _unless_hidden(actor.start)
    if moved == 1:
        return _unless_hidden(actor.end)
    if actor.start.hidden and actor.end.hidden:
        return None
    x, y = between((actor.start.x, actor.start.y), (actor.end.x, actor.end.y), ease_in_out(moved))
    return actor.end._replace(x=x, y=y)


def _unless_hidden(pose: Pose) -> Pose | None:
    return None if pose.hidden else pose


def _paint_shell(canvas: Canvas, actor: Actor, pose: Pose) -> None:
    """Two ants in one place are drawn small, between the halves of a shell."""
    if pose.flies or pose.size >= 100:
        return
    if "container" in actor.insect["marks"]:
        canvas.figure(part("scenery/shell-front"), pose.x - 36, pose.floor + 2, 112)
    else:
        canvas.figure(part("scenery/shell-back"), pose.x + 6, pose.floor + 2, 112)


def _paint_living(canvas: Canvas, timeline: Timeline, actor: Actor, pose: Pose, cheering: bool) -> None:
    gesture = _gesture(timeline, actor.id, pose) if actor.id in timeline.involved else _AT_REST
    statuses = actor.insect["statuses"]
    air = breath(timeline, actor.id)
    arrived = timeline.progress(tracks.ARRIVE, actor.id)
    x, y = pose.x + gesture.right, pose.y - gesture.lift
    if cheering and not timeline.reduced_motion:
        y -= 18 * hump(min(1.0, (timeline.now - pose.x / 1100) % 1.2 / 0.4))
    if pose.flies:
        facing = -1 if "fright" in statuses else 1
        scale = (gesture.scale * facing, gesture.scale)
        shadow(canvas, pose.x, pose.floor, pose.size * 0.6, opacity=0.5)
        canvas.picture(actor.picture, x, y + 3 * air, pose.size, scale=scale, angle=gesture.lean, opacity=arrived)
    else:
        depth_of_breath = 0.05 if "digest" in statuses else 0.02
        squash = gesture.squash - depth_of_breath * air
        scale = (gesture.scale * (1 + squash / 2), gesture.scale * (1 - squash))
        feet = y + pose.size * FEET
        shadow(canvas, pose.x, pose.floor, pose.size * 0.75)
        canvas.figure(actor.picture, x, feet, pose.size, scale=scale, angle=gesture.lean, opacity=arrived)


def _gesture(timeline: Timeline, id: int, pose: Pose) -> _Gesture:
    ahead = -1 if pose.flies else 1
    throw = timeline.motion(tracks.THROW, id)
    jab = timeline.motion(tracks.JAB, id)
    lunged = hump(timeline.motion(tracks.LUNGE, id))
    flinched = hump(timeline.motion(tracks.HIT, id))
    # A jab and a throw each draw back first.
    jabbed = -8 * hump(jab / 0.35) if jab < 0.35 else 24 * hump((jab - 0.35) / 0.65)
    lean = -10 * hump(2 * throw) if throw < 0.5 else 12 * hump(2 * throw - 1)
    grown = 1 if timeline.reduced_motion else ease_out_back(timeline.progress(tracks.ARRIVE, id))
    return _Gesture(
        right=ahead * (jabbed + 26 * lunged - 8 * flinched),
        lift=12 * hump(timeline.motion(tracks.HOP, id)),
        lean=ahead * lean,
        scale=grown * (1 + 0.3 * timeline.motion(tracks.SWELL, id) + 0.15 * lunged),
        squash=0.15 * flinched,
    )


def _paint_leaving(canvas: Canvas, timeline: Timeline, actor: Actor, pose: Pose, done: float) -> None:
    here = (pose.x, pose.y)
    if timeline.reduced_motion:
        canvas.picture(actor.picture, *here, pose.size, opacity=1 - done)
    elif eater := timeline.data(tracks.LEAVE, actor.id):
        x, y = between(here, (eater.x + 18, eater.y + 6), min(1.0, 2 * done))
        shrunk = max(0, 1 - 1.6 * done)
        canvas.picture(actor.picture, x, y, pose.size, scale=(shrunk, shrunk), angle=200 * done)
    elif pose.flies:
        x, y = between(here, (pose.x + 22, pose.floor - 16), done**2, arc=14)
        canvas.picture(actor.picture, x, y, pose.size, angle=180 * min(1.0, 2 * done), opacity=fade_out(done))
    else:
        canvas.figure(actor.picture, pose.x, pose.floor, pose.size, scale=(1 + done / 3, 1 - done), opacity=1 - done)
        canvas.icon("puff", pose.x, pose.floor - 26, 84, grow=0.5 + 0.7 * done, opacity=hump(done))
        if actor.hat:
            x, y = between(here, (pose.x - 44, pose.floor + 8), done, arc=56)
            canvas.picture(actor.hat, x, y, pose.size, angle=-70 * done, opacity=fade_out(done))
