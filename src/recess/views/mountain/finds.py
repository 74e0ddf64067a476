"""Drawing what an expedition adds to the caves: finds, arrows and dead Wumpuses."""

import math

from recess.content.catalog import Content
from recess.state.mountain import RoomState
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import fade_out
from recess.views.kit.emblems import sign_of
from recess.views.kit.geometry import Box, Point, between, from_middle
from recess.views.kit.palette import LIME
from recess.views.kit.svg import glow, part
from recess.views.kit.timeline import Timeline
from recess.views.mountain import tracks
from recess.views.mountain.hunt import HuntPosition
from recess.views.mountain.layout import MountainLayout

ASIDE = 25
"""In a room with a find, that lies so far to the right, and whatever else so far to the left."""
_FIND_SIZE = 52
_ARROW_SLANT = 45
"""Its picture points up and to the right."""


def paint_finds(canvas: Canvas, timeline: Timeline, content: Content, room: RoomState, cave: Box) -> None:
    finds = room.get("finds", [])
    is_about_to_be_hit = room.get("shot") == "hit" and timeline.progress(tracks.ARROW, room["id"]) < 1
    if room["holds"] or is_about_to_be_hit:
        return
    size = _FIND_SIZE if len(finds) == 1 else _FIND_SIZE * 0.8
    for index, id in enumerate(finds):
        y = cave.y + 2 + 34 * from_middle(index, len(finds))
        canvas.picture(sign_of(content, content.rewards[id]), cave.x + ASIDE, y, size)


def paint_shot(canvas: Canvas, room: RoomState, at: Point, size: float) -> None:
    """A Wumpus on its back, or a tick, with the arrow in it."""
    x, y = at
    if room["shot"] == "hit":
        canvas.picture(glow(LIME), x, y, size * 1.7, opacity=0.7)
        canvas.picture(part("bodies/wumpus"), x, y + size * 0.1, size, angle=180)
    else:
        canvas.icon("tick", x, y + size * 0.1, size * 0.8)
    canvas.picture(part("icons/arrow"), x - size * 0.2, y - size * 0.3, size * 0.7, angle=110)


def paint_things_in_flight(
    canvas: Canvas, timeline: Timeline, content: Content, layout: MountainLayout, hunt: HuntPosition
) -> None:
    """An arrow on its way, and finds on theirs into the bag."""
    start = layout.centres[hunt.here["id"]]
    for shot, _ in timeline.playing(tracks.ARROW):
        end = layout.centres[shot.who]
        heading = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        at = between(start, end, timeline.travel(tracks.ARROW, shot.who))
        canvas.picture(part("icons/arrow"), *at, 56, angle=heading + _ARROW_SLANT)
    for bagged, done in timeline.playing(tracks.BAGGED):
        x, y = layout.centres[bagged.who]
        y -= 90 * timeline.motion(tracks.BAGGED, bagged.who) ** 2
        for index, id in enumerate(bagged.data):
            picture = sign_of(content, content.rewards[id])
            canvas.picture(picture, x + ASIDE + 44 * index, y, _FIND_SIZE, opacity=fade_out(done))
