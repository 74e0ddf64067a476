"""Drawing the caves, the ladders between them, and the hunter."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from arcade.easing import ease_in_out, ease_out_back

from recess.game import Json
from recess.views.kit.canvas import Canvas
from recess.views.kit.flourishes import breath
from recess.views.kit.geometry import Box, Point, between, clamp, hump
from recess.views.kit.lettering import width_of, wrapped
from recess.views.kit.palette import CREAM, GOLD, INK, LEAF, MUTED, WHITE
from recess.views.kit.svg import glow, part, portrait
from recess.views.mountain.layout import CAVE_WIDTH

if TYPE_CHECKING:
    from recess.views.mountain.screen import MountainScreen

_MOST_RUNGS = 24
_LURKERS = {"scales": ("icons/scales", GOLD, "cave-lit"), "wumpus": ("bodies/wumpus", LEAF, "cave-green")}


def paint_caves(screen: MountainScreen, canvas: Canvas, chosen: int | None) -> None:
    rooms = [screen.state["rooms"][room] for room in screen.layout.rooms_in(screen.lens.view)]
    hunter = _hunter_at(screen)
    for room in rooms:
        if room["parent"] is not None:
            _paint_tunnel(screen, canvas, room)
    bloom = screen.show.progress("bloom", 0)
    canvas.picture(glow("#ffd98a"), *hunter, 330, opacity=0.25 + 0.3 * bloom + 0.03 * breath(screen.show, 1))
    for room in rooms:
        _paint_cave(screen, canvas, room, chosen=room["id"] == chosen)
    _paint_hunter(screen, canvas, hunter)
    for room in rooms:
        _paint_name(canvas, screen.layout.box(room["id"]), room, screen.lens.zoom)


def _paint_tunnel(screen: MountainScreen, canvas: Canvas, room: Json) -> None:
    """From the floor of the cave above to the roof of this one, so that it passes no other."""
    above, below = screen.layout.box(room["parent"]), screen.layout.box(room["id"])
    lean = max(-36.0, min(36.0, (below.x - above.x) / 3))
    start, end = (above.x + lean, above.bottom - 12), (below.x - lean * 0.6, below.top + 14)
    canvas.line(start, end, 24, INK)
    canvas.line(start, end, 17, {"dark": "#241d36", "open": "#5e3d36"}.get(room["status"], "#6b4636"))
    if room["status"] == "dark":
        return
    color, length = GOLD if room["id"] in screen.way else "#b98c60", math.dist(start, end)
    across = (5.5 * (end[1] - start[1]) / length, -5.5 * (end[0] - start[0]) / length)
    rails = [[(x + side * across[0], y + side * across[1]) for x, y in (start, end)] for side in (-1, 1)]
    for top, bottom in rails:
        canvas.line(top, bottom, 2.5, color)
    rungs = min(_MOST_RUNGS, int(length // 10))
    for rung in range(1, rungs):
        left, right = (between(top, bottom, rung / rungs) for top, bottom in rails)
        canvas.line(left, right, 2.5, color)


def _paint_cave(screen: MountainScreen, canvas: Canvas, room: Json, *, chosen: bool) -> None:
    box, show, here = screen.layout.box(room["id"]), screen.show, room["id"] == screen.state["hunter"]["room"]
    lit = show.progress("bloom", 0) if here or screen.game.outcome else 1
    lurker = _LURKERS.get(room["holds"] or "")
    cave = "cave-lit" if here else {"visited": "cave-warm", "open": "cave-open"}.get(room["status"], "cave-dark")
    if chosen:
        canvas.picture(glow(GOLD), box.x, box.y, 220, opacity=0.7)
    if here and lit < 1:
        canvas.picture(part("scenery/cave-open"), box.x, box.y, CAVE_WIDTH)
    canvas.picture(part(f"scenery/{cave}"), box.x, box.y, CAVE_WIDTH, opacity=lit if here else 1)
    if lurker:
        picture, light, lair = lurker
        canvas.picture(glow(light), box.x, box.y, 210, opacity=0.55 * lit)
        canvas.picture(part(f"scenery/{lair}"), box.x, box.y, CAVE_WIDTH, opacity=lit)
        canvas.picture(part(picture), box.x + 24 * here, box.y - 6 + 2 * breath(show, room["id"]), 66, opacity=lit)
    elif room["status"] != "visited":
        canvas.text(
            "?", box.x, box.y - 6, 28, WHITE if chosen else MUTED, opacity=1 if room["status"] == "open" else 0.25
        )
    clues = ["stench"] * room["stench"] + ["echo"] * room["near_scales"]
    for index, clue in enumerate(clues):
        popped, size = show.progress("clue", index) if here else 1, 42 if len(clues) == 1 else 32
        x, y = box.x + 28 * here, box.y - 6 + 30 * (index - (len(clues) - 1) / 2)
        canvas.icon(clue, x, y, size, grow=1 if show.calm else ease_out_back(popped), opacity=popped)
    if room["status"] == "visited" and not (here or clues):
        canvas.picture(part("scenery/crystal" if room["id"] % 2 else "scenery/mushroom"), box.x + 30, box.y + 12, 24)
    if chosen:
        canvas.icon("down", box.x, box.top + 2 + 3 * breath(show, 0), 30)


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
    room = screen.state["rooms"][screen.state["hunter"]["room"]]
    end = screen.layout.centres[room["id"]]
    start = end if room["parent"] is None else screen.layout.centres[room["parent"]]
    return between(start, end, ease_in_out(screen.show.travel("climb", 0)))


def _paint_hunter(screen: MountainScreen, canvas: Canvas, at: Point) -> None:
    show, room = screen.show, screen.state["rooms"][screen.state["hunter"]["room"]]
    aside = 24 * bool(room["holds"] or room["stench"] or room["near_scales"])
    cheer = 14 * hump(show.now % 0.6 / 0.6) if screen.game.outcome == "won" and show.over and not show.calm else 0
    sway = 8 * math.sin(show.motion("climb", 0) * math.tau * 2)
    picture = portrait(screen.content, "hunter", screen.hunter)
    canvas.figure(picture, at[0] - aside, at[1] + 25 - cheer, 70, scale=(1, 1 + 0.02 * breath(show, 0)), angle=sway)
