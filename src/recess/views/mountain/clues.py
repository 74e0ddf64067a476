"""Drawing what a visited room has told the hunter."""

from typing import Literal, NamedTuple

from arcade.easing import ease_out_back

from recess.state.mountain import RoomState
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, from_middle
from recess.views.kit.palette import BLUE, LIME, MUTED, WELL
from recess.views.kit.timeline import Timeline
from recess.views.mountain import tracks


class RoomClue(NamedTuple):
    key: Literal["stench", "echo"]
    """Of a pyramid's room, and the name of its icon."""
    color: str
    sound: str


STENCH = RoomClue("stench", LIME, "stench")
ECHO = RoomClue("echo", BLUE, "near")
CLUES = (STENCH, ECHO)
_ZERO_OPACITY = 0.5


def signs_in(room: RoomState) -> list[RoomClue]:
    """Of what is next door."""
    signs = []
    if room["stench"]:
        signs.append(STENCH)
    if room["near_scales"]:
        signs.append(ECHO)
    return signs


def paint_signs(canvas: Canvas, timeline: Timeline, cave: Box, room: RoomState, *, here: bool) -> None:
    """In a tree, a clue is there or not."""
    signs = signs_in(room)
    size = 42 if len(signs) == 1 else 32
    x = cave.x + 28 if here else cave.x
    for index, sign in enumerate(signs):
        popped = timeline.progress(tracks.CLUE, index) if here else 1
        grow = 1 if timeline.reduced_motion else ease_out_back(popped)
        canvas.icon(sign.key, x, cave.y - 6 + 30 * from_middle(index, len(signs)), size, grow=grow, opacity=popped)


def paint_counts(canvas: Canvas, cave: Box, room: RoomState, lit: float) -> None:
    """In a pyramid."""
    for index, clue in enumerate(CLUES):
        count = room[clue.key]
        x = cave.x - 22 + 44 * index
        opacity = lit if count else lit * _ZERO_OPACITY
        canvas.icon(clue.key, x, cave.y - 17, 28, opacity=opacity)
        canvas.text(str(count), x, cave.y + 15, 34, clue.color if count else MUTED, outline=True, opacity=opacity)


def paint_counts_beside_hunter(canvas: Canvas, timeline: Timeline, cave: Box, room: RoomState) -> None:
    for index, clue in enumerate(CLUES):
        if popped := timeline.progress(tracks.CLUE, index):
            pill = Box(cave.x + 1, cave.y - 32 + 35 * index, 64, 34)
            canvas.panel(pill, WELL, rim=clue.color, corner=11, opacity=popped)
            paint_reading(canvas, room, clue, pill, 27, popped)


def paint_reading(canvas: Canvas, room: RoomState, clue: RoomClue, box: Box, size: float, opacity: float = 1) -> None:
    """One clue's icon and count, side by side."""
    count = room[clue.key]
    color = clue.color if count else MUTED
    if not count:
        opacity *= _ZERO_OPACITY
    canvas.icon(clue.key, box.left + box.width * 0.27, box.y, size * 0.85, opacity=opacity)
    canvas.text(str(count), box.left + box.width * 0.7, box.y, size, color, room=box.width * 0.48, opacity=opacity)
