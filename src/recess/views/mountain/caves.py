"""Drawing the caves, what is in them, and the hunter."""

import math
from typing import NamedTuple

from arcade.easing import ease_in_out
from arcade.math import clamp

from recess.content.catalog import Content
from recess.saves.marks import FLAG, TICK
from recess.state.mountain import RoomState
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import breath, breathing
from recess.views.kit.fonts import width_of, wrapped
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import CREAM, GOLD, INK, LEAF, MUTED, WHITE
from recess.views.kit.svg import glow, part
from recess.views.kit.timeline import Timeline
from recess.views.mountain import tracks
from recess.views.mountain.clues import paint_counts, paint_counts_beside_hunter, paint_signs, signs_in
from recess.views.mountain.finds import ASIDE, paint_finds, paint_shot, paint_things_in_flight
from recess.views.mountain.hunt import HuntPosition, name_of
from recess.views.mountain.layout import CAVE_WIDTH, MountainLayout
from recess.views.mountain.overlay import CaveOverlay, paint_pointers, paint_rings
from recess.views.mountain.tunnels import paint_ladder, paint_shaft


class _LurkerLook(NamedTuple):
    picture: str
    light: str
    cave: str


_LURKERS = {
    "scales": _LurkerLook("icons/scales", GOLD, "scenery/cave-lit"),
    "wumpus": _LurkerLook("bodies/wumpus", LEAF, "scenery/cave-green"),
}
_CAVES = {"dark": "scenery/cave-dark", "open": "scenery/cave-open", "visited": "scenery/cave-warm"}
_MARK_ICONS = {FLAG: "flag", TICK: "tick"}


def paint_caves(
    canvas: Canvas,
    timeline: Timeline,
    camera: BoardCamera,
    layout: MountainLayout,
    hunt: HuntPosition,
    overlay: CaveOverlay,
    content: Content,
    hunter_picture: str,
) -> None:
    rooms = [hunt.rooms[id] for id in layout.rooms_in(camera.view)]
    tunnels = [(room, layout.tunnel(room["parent"], room["id"])) for room in rooms if room["parent"] is not None]
    hunter = _hunter_at(timeline, layout, hunt.here)
    for room, ends in tunnels:
        paint_shaft(canvas, ends, room["status"])
    lamp = 0.25 + 0.3 * timeline.progress(tracks.LIGHT, 0) + 0.03 * breath(timeline, 1)
    if hunt.ending != "dry":
        canvas.picture(glow("#ffd98a"), *hunter, 330, opacity=lamp)
    for room in rooms:
        _paint_cave(canvas, timeline, hunt, overlay, room, layout.box(room["id"]))
    paint_rings(canvas, layout, hunt, overlay)
    for room, ends in tunnels:
        # In a pyramid, where the dark tunnels lead is half of the puzzle.
        if hunt.is_pyramid or room["status"] != "dark":
            paint_ladder(canvas, ends, room["status"], on_the_way_back=room["id"] in hunt.way_back)
    _paint_hunter(canvas, timeline, hunt, hunter_picture, hunter)
    for room in rooms:
        paint_finds(canvas, timeline, content, room, layout.box(room["id"]))
        _paint_labels(canvas, timeline, hunt, room, layout.box(room["id"]), camera.zoom)
    paint_pointers(canvas, timeline, layout, hunt, overlay)
    paint_things_in_flight(canvas, timeline, content, layout, hunt)


def _paint_cave(
    canvas: Canvas, timeline: Timeline, hunt: HuntPosition, overlay: CaveOverlay, room: RoomState, box: Box
) -> None:
    here = room is hunt.here
    lit = timeline.progress(tracks.LIGHT, 0) if here or hunt.is_over else 1
    if room["id"] == overlay.chosen and room["status"] == "open":
        canvas.picture(glow(GOLD), box.x, box.y, 220, opacity=0.7)
    if here and hunt.ending == "dry":
        canvas.picture(part(_CAVES["dark"]), box.x, box.y, CAVE_WIDTH)
    elif here:
        if lit < 1:
            canvas.picture(part(_CAVES["open"]), box.x, box.y, CAVE_WIDTH)
        canvas.picture(part("scenery/cave-lit"), box.x, box.y, CAVE_WIDTH, opacity=lit)
    elif hunt.is_over and hunt.ending != "left" and room["parent"] == hunt.here["id"]:
        canvas.picture(part(_CAVES["dark"]), box.x, box.y, CAVE_WIDTH)
    elif (dawn := timeline.progress(tracks.FREE_LIGHT, room["id"])) < 1:
        canvas.picture(part(_CAVES["dark"]), box.x, box.y, CAVE_WIDTH)
        canvas.picture(glow(GOLD), box.x, box.y, 220, opacity=hump(timeline.motion(tracks.FREE_LIGHT, room["id"])))
        canvas.picture(part(_CAVES["visited"]), box.x, box.y, CAVE_WIDTH, opacity=dawn)
    else:
        canvas.picture(part(_CAVES[room["status"]]), box.x, box.y, CAVE_WIDTH)

    if lurker := _LURKERS.get(room["holds"] or ""):
        x = box.x + 24 if here else box.x
        canvas.picture(glow(lurker.light), box.x, box.y, 210, opacity=0.55 * lit)
        canvas.picture(part(lurker.cave), box.x, box.y, CAVE_WIDTH, opacity=lit)
        canvas.picture(part(lurker.picture), x, box.y - 6 + 2 * breath(timeline, room["id"]), 66, opacity=lit)
    elif room["status"] != "visited":
        _paint_guess(canvas, timeline, overlay, room, box)
    elif not (here or hunt.is_pyramid or signs_in(room)):
        canvas.picture(part("scenery/crystal" if room["id"] % 2 else "scenery/mushroom"), box.x + 30, box.y + 12, 24)


def _paint_guess(canvas: Canvas, timeline: Timeline, overlay: CaveOverlay, room: RoomState, box: Box) -> None:
    """What is thought to be in a room that nobody has entered."""
    mark = overlay.mark_on(room)
    x = box.x - ASIDE if room.get("finds") else box.x
    if room.get("shot") and timeline.progress(tracks.ARROW, room["id"]) == 1:
        paint_shot(canvas, room, (x, box.y), 56)
    elif room["id"] in overlay.evidence.places:
        canvas.picture(part("bodies/wumpus"), x, box.y - 4, 60, opacity=0.6)
    elif mark in _MARK_ICONS:
        canvas.icon(_MARK_ICONS[mark], x, box.y - 2, 52)
    else:
        color = WHITE if room["id"] == overlay.chosen else MUTED
        canvas.text("?", x, box.y - 4, 28, color, opacity=1 if room["status"] == "open" else 0.25)


def _paint_labels(
    canvas: Canvas, timeline: Timeline, hunt: HuntPosition, room: RoomState, box: Box, zoom: float
) -> None:
    here = room is hunt.here
    if not hunt.is_pyramid:
        paint_signs(canvas, timeline, box, room, here=here)
        _paint_name(canvas, box, room, zoom)
    elif room["echo"] is not None:
        if here:
            paint_counts_beside_hunter(canvas, timeline, box, room)
        else:
            paint_counts(canvas, box, room, timeline.progress(tracks.FREE_LIGHT, room["id"]))
    if room["status"] == "visited" and room.get("shot") == "hit":  # It still counts in the stenches around it.
        paint_shot(canvas, room, (box.x, box.top + 2), 42)


def _paint_name(canvas: Canvas, cave: Box, room: RoomState, zoom: float) -> None:
    """On two lines at most. Zoomed out, the letters grow so that they can still be read."""
    size = round(clamp(13 / zoom, 15, 22))
    lines = wrapped(name_of(room), size, 124)
    if not lines:
        return
    if len(lines) > 2:
        lines = (lines[0], " ".join(lines[1:]))
    color = GOLD if room["status"] == "open" else CREAM
    opacity = 0.6 if room["status"] == "dark" else 1
    width = min(134, max(width_of(line[:60], size) for line in lines) + 14)
    plate = Box(cave.x - width / 2, cave.bottom - 17, width, size * len(lines) + 8)
    canvas.panel(plate, INK, corner=8, opacity=opacity)
    for index, line in enumerate(lines):
        canvas.text(line, cave.x, plate.top + 4 + size * (index + 0.5), size, color, room=126, opacity=opacity)


def _hunter_at(timeline: Timeline, layout: MountainLayout, room: RoomState) -> Point:
    end = layout.centres[room["id"]]
    start = end if room["parent"] is None else layout.centres[room["parent"]]
    return between(start, end, ease_in_out(timeline.travel(tracks.CLIMB, 0)))


def _paint_hunter(canvas: Canvas, timeline: Timeline, hunt: HuntPosition, picture: str, at: Point) -> None:
    x, y = at
    shares_the_room = hunt.here["holds"] or hunt.is_pyramid or signs_in(hunt.here)
    if shares_the_room:
        x -= 28
    feet = y + 36 if hunt.is_pyramid else y + 25
    if hunt.here["holds"] == "scales" and timeline.over and not timeline.reduced_motion:
        feet -= 14 * hump(timeline.now % 0.6 / 0.6)
    sway = 8 * math.sin(timeline.motion(tracks.CLIMB, 0) * math.tau * 2)
    canvas.figure(picture, x, feet, 70, scale=breathing(timeline, 0), angle=sway)
