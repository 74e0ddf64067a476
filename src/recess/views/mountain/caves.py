"""Drawing the caves, what is in them, and the hunter."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from arcade.easing import ease_in_out
from arcade.math import clamp

from recess.game import Json
from recess.saves.marks import FLAG, TICK
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breath
from recess.views.kit.fonts import width_of, wrapped
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import CREAM, GOLD, INK, LEAF, MUTED, PURPLE, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import document, glow, part
from recess.views.mountain.clues import paint_numbers, paint_signs, signs_in
from recess.views.mountain.layout import CAVE_HEIGHT, CAVE_WIDTH
from recess.views.mountain.tunnels import paint_ladder, paint_shaft
from recess.views.mountain.watching import waiting_rooms

if TYPE_CHECKING:
    from recess.views.mountain.screen import MountainScreen

_MOST_NUMBERED = 9
_RING_SIZE = 1.1
"""Outside the dashed rim of an open room, which must still show."""
_RING = document(
    Box(0, 0, CAVE_WIDTH, CAVE_HEIGHT),
    '<path d="M5 68C8 48 12 24 25 16Q32 12 43 11C54 2 72 2 85 11Q98 12 105 17C116 26 119 48 123 68C126 90 96 92 64 92'
    f'C32 92 2 90 5 68Z" fill="{WHITE}" fill-opacity=".12" stroke="{WHITE}" stroke-width="4"/>',
)
_LURKERS = {"scales": ("icons/scales", GOLD, "cave-lit"), "wumpus": ("bodies/wumpus", LEAF, "cave-green")}


def paint_caves(screen: MountainScreen, canvas: Canvas, chosen: int | None) -> None:
    layout, packed = screen.layout, screen.layout.packed
    rooms = [screen.state["rooms"][room] for room in layout.rooms_in(screen.camera.view)]
    tunnels = [(room, layout.tunnel(room["parent"], room["id"])) for room in rooms if room["parent"] is not None]
    hunter = _hunter_at(screen)
    for room, ends in tunnels:
        paint_shaft(canvas, room, ends)
    bloom = screen.timeline.progress("bloom", 0)
    canvas.picture(glow("#ffd98a"), *hunter, 330, opacity=0.25 + 0.3 * bloom + 0.03 * breath(screen.timeline, 1))
    for room in rooms:
        _paint_cave(screen, canvas, room, chosen=room["id"] == chosen)
    _paint_rings(screen, canvas, chosen)
    for room, ends in tunnels:
        if packed or room["status"] != "dark":  # In a pyramid, where the dark tunnels lead is half of the puzzle.
            paint_ladder(canvas, room, ends, on_the_way_back=room["id"] in screen.way)
    _paint_hunter(screen, canvas, hunter)
    for room in rooms:
        here = room is screen.here
        if not packed:
            paint_signs(canvas, screen.timeline, layout.box(room["id"]), room, here=here)
            _paint_name(canvas, layout.box(room["id"]), room, screen.camera.zoom)
        elif room["echo"] is not None:
            paint_numbers(canvas, screen.timeline, layout.box(room["id"]), room, here=here)
    _paint_pointers(screen, canvas, chosen)


def _paint_cave(screen: MountainScreen, canvas: Canvas, room: Json, *, chosen: bool) -> None:
    box, timeline, here = screen.layout.box(room["id"]), screen.timeline, room is screen.here
    lit = timeline.progress("bloom", 0) if here or screen.game.outcome else 1
    lurker, mark = _LURKERS.get(room["holds"] or ""), screen.mark_on(room)
    cave = "cave-lit" if here else {"visited": "cave-warm", "open": "cave-open"}.get(room["status"], "cave-dark")
    if screen.game.outcome and room["parent"] == screen.here["id"]:
        cave = "cave-dark"
    if chosen and room["status"] == "open":
        canvas.picture(glow(GOLD), box.x, box.y, 220, opacity=0.7)
    if here and lit < 1:
        canvas.picture(part("scenery/cave-open"), box.x, box.y, CAVE_WIDTH)
    canvas.picture(part(f"scenery/{cave}"), box.x, box.y, CAVE_WIDTH, opacity=lit if here else 1)
    if lurker:
        picture, light, lair = lurker
        canvas.picture(glow(light), box.x, box.y, 210, opacity=0.55 * lit)
        canvas.picture(part(f"scenery/{lair}"), box.x, box.y, CAVE_WIDTH, opacity=lit)
        canvas.picture(part(picture), box.x + 24 * here, box.y - 6 + 2 * breath(timeline, room["id"]), 66, opacity=lit)
    elif room["status"] != "visited" and screen.evidence and room["id"] in screen.evidence.places:
        canvas.picture(part("bodies/wumpus"), box.x, box.y - 4, 60, opacity=0.6)
    elif mark in (FLAG, TICK):
        canvas.icon("flag" if mark == FLAG else "tick", box.x, box.y - 2, 52)
    elif room["status"] != "visited":
        opacity = 1 if room["status"] == "open" else 0.25
        canvas.text("?", box.x, box.y - 4, 28, WHITE if chosen else MUTED, opacity=opacity)
    elif not (here or screen.layout.packed or signs_in(room)):
        canvas.picture(part("scenery/crystal" if room["id"] % 2 else "scenery/mushroom"), box.x + 30, box.y + 12, 24)


def _paint_rings(screen: MountainScreen, canvas: Canvas, chosen: int | None) -> None:
    """Around the chosen room and those that touch it, and around the rooms whose clues prove a hint."""
    rings: dict[int, str] = {}
    if chosen is not None and screen.layout.packed:
        rings = dict.fromkeys(screen.state["rooms"][chosen]["touches"], PURPLE) | {chosen: WHITE}
    if evidence := screen.evidence:
        rings |= dict.fromkeys(evidence.places, GOLD)
    for room, color in rings.items():
        canvas.picture(_RING, *screen.layout.centres[room], CAVE_WIDTH * _RING_SIZE, tint=color)


def _paint_pointers(screen: MountainScreen, canvas: Canvas, chosen: int | None) -> None:
    """The arrow at the hinted room, or else at the chosen one, and each room's turn in a stack or queue."""
    advised = screen.evidence.moves if screen.evidence else []
    turns = {name: turn for turn, name in enumerate(waiting_rooms(screen)[:_MOST_NUMBERED], 1)}
    for room in screen.state["rooms"] if advised else screen.open_rooms:
        if f"enter {room['name']}" in advised or (not advised and room["id"] == chosen and not screen.layout.packed):
            box = screen.layout.box(room["id"])
            canvas.icon("down", box.x, box.top + 6 + 4 * breath(screen.timeline, 0), 46 if advised else 30)
        if turn := turns.get(room["name"]):
            x, y = screen.layout.centres[room["id"]]
            badge(canvas, str(turn), x + 36, y - 16, 22, GOLD if turn == 1 else CREAM)


def _paint_name(canvas: Canvas, cave: Box, room: Json, zoom: float) -> None:
    """Zoomed out, the letters grow so that they can still be read."""
    size, color = round(clamp(13 / zoom, 15, 22)), GOLD if room["status"] == "open" else CREAM
    lines = wrapped(room["name"] or "", size, 124)
    if not lines:
        return
    lines, opacity = (lines[0], " ".join(lines[1:]))[: len(lines)], 0.6 if room["status"] == "dark" else 1
    width = min(134, max(width_of(line[:60], size) for line in lines) + 14)
    plate = Box(cave.x - width / 2, cave.bottom - 17, width, size * len(lines) + 8)
    canvas.panel(plate, INK, corner=8, opacity=opacity)
    for index, line in enumerate(lines):
        canvas.text(line, cave.x, plate.top + 4 + size * (index + 0.5), size, color, room=126, opacity=opacity)


def _hunter_at(screen: MountainScreen) -> Point:
    room = screen.here
    end = screen.layout.centres[room["id"]]
    start = end if room["parent"] is None else screen.layout.centres[room["parent"]]
    return between(start, end, ease_in_out(screen.timeline.travel("climb", 0)))


def _paint_hunter(screen: MountainScreen, canvas: Canvas, at: Point) -> None:
    timeline, room = screen.timeline, screen.here
    aside = 28 * bool(room["holds"] or screen.layout.packed or signs_in(room))
    cheer = (
        14 * hump(timeline.now % 0.6 / 0.6)
        if screen.game.outcome == "won" and timeline.over and not timeline.reduced_motion
        else 0
    )
    sway = 8 * math.sin(timeline.motion("climb", 0) * math.tau * 2)
    picture = portrait(screen.content, "hunter", screen.hunter)
    canvas.figure(
        picture,
        at[0] - aside,
        at[1] + (36 if screen.layout.packed else 25) - cheer,
        70,
        scale=(1, 1 + 0.02 * breath(timeline, 0)),
        angle=sway,
    )
