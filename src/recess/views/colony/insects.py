"""Drawing the insects and their gestures."""

from typing import NamedTuple

from arcade.easing import ease_in_out, ease_out_back

from recess.content.catalog import Content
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
_MOVING = {tracks.MOVE}


def paint_insects(
    canvas: Canvas, content: Content, timeline: Timeline, actors: list[Actor], zoom: float, *, cheering: bool
) -> None:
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
        if timeline.progress(tracks.ARRIVE, actor.id) == 1 and not (actor.is_trick or pose.rank):
            paint_signs(canvas, content, timeline, actor, pose)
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
    legs = timeline.begun(tracks.MOVE, actor.id)
    if not legs:
        return _unless_hidden(actor.start)
    start, end, arc = legs[-1].data
    moved = (timeline.now - legs[-1].start) / legs[-1].length
    if moved >= 1 or timeline.reduced_motion:
        return _unless_hidden(end)
    if start.hidden and end.hidden:
        return None
    eased = ease_in_out(moved)
    x, y = between((start.x, start.y), (end.x, end.y), eased, arc)
    return end._replace(x=x, y=y, floor=start.floor + (end.floor - start.floor) * eased)


def _picture_now(timeline: Timeline, actor: Actor) -> str:
    """One who becomes another does so halfway through."""
    picture = actor.costume.picture
    if not timeline.has(tracks.BECOME, actor.id):
        return picture
    for change in timeline.begun(tracks.BECOME, actor.id) + timeline.to_come(tracks.BECOME, actor.id):
        if timeline.now < change.start + change.length / 2:
            return change.data.old
        picture = change.data.new
    return picture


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
    only_moves = timeline.involved.get(actor.id, _MOVING) == _MOVING
    gesture = _AT_REST if only_moves else _gesture(timeline, actor.id, pose)
    picture = _picture_now(timeline, actor)
    air = breath(timeline, actor.id)
    arrived = timeline.progress(tracks.ARRIVE, actor.id)
    x, y = pose.x + gesture.right, pose.y - gesture.lift
    if cheering and not timeline.reduced_motion:
        y -= 18 * hump(min(1.0, (timeline.now - pose.x / 1100) % 1.2 / 0.4))
    if pose.flies:
        facing = -1 if actor.costume.turned else 1
        scale = (gesture.scale * facing, gesture.scale)
        shadow(canvas, pose.x, pose.floor, pose.size * 0.6, opacity=0.5)
        canvas.picture(picture, x, y + 3 * air, pose.size, scale=scale, angle=gesture.lean, opacity=arrived)
    else:
        depth_of_breath = 0.05 if actor.costume.heaving else 0.02
        squash = gesture.squash - depth_of_breath * air
        scale = (gesture.scale * (1 + squash / 2), gesture.scale * (1 - squash))
        feet = y + pose.size * FEET
        shadow(canvas, pose.x, pose.floor, pose.size * 0.75)
        canvas.figure(picture, x, feet, pose.size, scale=scale, angle=gesture.lean, opacity=arrived)


def _gesture(timeline: Timeline, id: int, pose: Pose) -> _Gesture:
    ahead = -1 if pose.flies else 1
    throw = timeline.motion(tracks.THROW, id)
    jab = timeline.motion(tracks.JAB, id)
    lunged = hump(timeline.motion(tracks.LUNGE, id))
    flinched = hump(timeline.motion(tracks.HIT, id))
    fainted = min(1.0, 1.4 * hump(timeline.motion(tracks.FAINT, id)))
    swollen = 0.3 * timeline.motion(tracks.SWELL, id) + 0.15 * hump(timeline.motion(tracks.PULSE, id))
    shrunk = 0.7 * hump(timeline.motion(tracks.BECOME, id))
    # A jab and a throw each draw back first.
    jabbed = -8 * hump(jab / 0.35) if jab < 0.35 else 24 * hump((jab - 0.35) / 0.65)
    lean = -10 * hump(2 * throw) if throw < 0.5 else 12 * hump(2 * throw - 1)
    grown = 1 if timeline.reduced_motion else ease_out_back(timeline.progress(tracks.ARRIVE, id))
    return _Gesture(
        right=ahead * (jabbed + 26 * lunged - 8 * flinched),
        lift=12 * hump(timeline.motion(tracks.HOP, id)) - (36 * fainted if pose.flies else 0),
        lean=ahead * lean + (170 * fainted if pose.flies else 0),
        scale=grown * (1 + swollen + 0.15 * lunged - shrunk),
        squash=0.15 * flinched + 0.7 * fainted,
    )


def _paint_leaving(canvas: Canvas, timeline: Timeline, actor: Actor, pose: Pose, done: float) -> None:
    here = (pose.x, pose.y)
    picture = _picture_now(timeline, actor)
    fades = timeline.begun(tracks.FADE, actor.id)
    if timeline.reduced_motion:
        canvas.picture(picture, *here, pose.size, opacity=1 - done)
    elif fades and (pose.flies or actor.is_trick):
        grown = 1 + done / 3
        scale = (-grown if pose.flies and actor.costume.turned else grown, grown)
        canvas.picture(picture, pose.x, pose.y - 20 * done, pose.size, scale=scale, opacity=1 - done)
    elif eater := timeline.data(tracks.LEAVE, actor.id):
        x, y = between(here, (eater.x + 18, eater.y + 6), min(1.0, 2 * done))
        shrunk = max(0, 1 - 1.6 * done)
        canvas.picture(picture, x, y, pose.size, scale=(shrunk, shrunk), angle=200 * done)
    elif pose.flies:
        x, y = between(here, (pose.x + 22, pose.floor - 16), done**2, arc=14)
        canvas.picture(picture, x, y, pose.size, angle=180 * min(1.0, 2 * done), opacity=fade_out(done))
    else:
        canvas.figure(picture, pose.x, pose.floor, pose.size, scale=(1 + done / 3, 1 - done), opacity=1 - done)
        canvas.icon("puff", pose.x, pose.floor - 26, 84, grow=0.5 + 0.7 * done, opacity=hump(done))
        if actor.costume.hat:
            x, y = between(here, (pose.x - 44, pose.floor + 8), done, arc=56)
            canvas.picture(actor.costume.hat, x, y, pose.size, angle=-70 * done, opacity=fade_out(done))
