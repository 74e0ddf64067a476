"""What the player has made of the caves, and the rings, arrows and numbers that show it."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.bots.advice import Hint
from recess.state.mountain import RoomState
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breath
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, PURPLE, WHITE
from recess.views.kit.svg import document, part
from recess.views.kit.timeline import Timeline
from recess.views.mountain.hunt import HuntPosition, move_into, name_of, shot_into
from recess.views.mountain.layout import CAVE_HEIGHT, CAVE_WIDTH, MountainLayout

_MOST_NUMBERED = 9
_RING_SIZE = 1.1
"""Outside the dashed rim of an open room, which must still show."""
_RING = document(
    Box(0, 0, CAVE_WIDTH, CAVE_HEIGHT),
    '<path d="M5 68C8 48 12 24 25 16Q32 12 43 11C54 2 72 2 85 11Q98 12 105 17C116 26 119 48 123 68C126 90 96 92 64 92'
    f'C32 92 2 90 5 68Z" fill="{WHITE}" fill-opacity=".12" stroke="{WHITE}" stroke-width="4"/>',
)


@dataclass(frozen=True, kw_only=True)
class CaveOverlay:
    chosen: int | None
    aiming: bool
    """The room that is picked will be shot at."""
    mark_on: Callable[[RoomState], str | None]
    evidence: Hint
    """The hint, or after a loss the clue that was missed. With neither, it is empty."""
    waiting: list[str]
    """The watched hunter's stack or queue, with the next room first."""


def paint_rings(canvas: Canvas, layout: MountainLayout, hunt: HuntPosition, overlay: CaveOverlay) -> None:
    """Around the chosen room and those that touch it, and around the rooms whose clues prove a hint."""
    rings: dict[int, str] = {}
    if overlay.chosen is not None and hunt.is_pyramid:
        rings = dict.fromkeys(hunt.rooms[overlay.chosen]["touches"], PURPLE)
        rings[overlay.chosen] = WHITE
    rings |= dict.fromkeys(overlay.evidence.places, GOLD)
    for room, color in rings.items():
        canvas.picture(_RING, *layout.centres[room], CAVE_WIDTH * _RING_SIZE, tint=color)


def paint_pointers(
    canvas: Canvas, timeline: Timeline, layout: MountainLayout, hunt: HuntPosition, overlay: CaveOverlay
) -> None:
    """The arrow at the hinted room, or else at the chosen one, and each room's turn in a stack or queue."""
    advised = overlay.evidence.moves
    turns = {name: turn for turn, name in enumerate(overlay.waiting[:_MOST_NUMBERED], 1)}
    rooms = hunt.rooms if advised else hunt.open_rooms
    for room in rooms:
        if move_into(room) in advised:
            _paint_arrow(canvas, timeline, layout.box(room["id"]), 46)
        elif shot_into(room) in advised or (overlay.aiming and room["id"] == overlay.chosen):
            _paint_arrow(canvas, timeline, layout.box(room["id"]), 52, icon="arrow", angle=135)
        elif room["id"] == overlay.chosen and not advised and not hunt.is_pyramid:
            _paint_arrow(canvas, timeline, layout.box(room["id"]), 30)
        if turn := turns.get(name_of(room)):
            x, y = layout.centres[room["id"]]
            badge(canvas, str(turn), x + 36, y - 16, 22, GOLD if turn == 1 else CREAM)


def _paint_arrow(
    canvas: Canvas, timeline: Timeline, cave: Box, size: float, *, icon: str = "down", angle: float = 0
) -> None:
    canvas.picture(part(f"icons/{icon}"), cave.x, cave.top + 6 + 4 * breath(timeline, 0), size, angle=angle)
