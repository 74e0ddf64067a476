"""Drawing what a visited room has told the hunter."""

from arcade.easing import ease_out_back

from recess.game import Json
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import BLUE, LIME, MUTED, WELL
from recess.views.kit.timeline import Timeline

CLUES = (("stench", LIME), ("echo", BLUE))
"""Each is a key of a pyramid's room, and the name of its icon."""
_ZERO_OPACITY = 0.5


def signs_in(room: Json) -> list[str]:
    return ["stench"] * bool(room["stench"]) + ["echo"] * room["near_scales"]


def paint_signs(canvas: Canvas, timeline: Timeline, cave: Box, room: Json, *, here: bool) -> None:
    """In a tree, a clue is there or not."""
    signs = signs_in(room)
    for index, sign in enumerate(signs):
        popped, size = timeline.progress("clue", index) if here else 1, 42 if len(signs) == 1 else 32
        x, y = cave.x + 28 * here, cave.y - 6 + 30 * (index - (len(signs) - 1) / 2)
        canvas.icon(sign, x, y, size, grow=1 if timeline.reduced_motion else ease_out_back(popped), opacity=popped)


def paint_numbers(canvas: Canvas, timeline: Timeline, cave: Box, room: Json, *, here: bool) -> None:
    """In a pyramid. They make way for the hunter."""
    for index, (clue, color) in enumerate(CLUES):
        if not here:
            x, opacity = cave.x - 22 + 44 * index, 1 if room[clue] else _ZERO_OPACITY
            canvas.icon(clue, x, cave.y - 17, 28, opacity=opacity)
            canvas.text(
                str(room[clue]), x, cave.y + 15, 34, color if room[clue] else MUTED, outline=True, opacity=opacity
            )
        elif popped := timeline.progress("clue", index):
            pill = Box(cave.x + 1, cave.y - 32 + 35 * index, 64, 34)
            canvas.panel(pill, WELL, rim=color, corner=11, opacity=popped)
            paint_reading(canvas, room, index, pill, 27, popped)


def paint_reading(canvas: Canvas, room: Json, index: int, box: Box, size: float, opacity: float = 1) -> None:
    """One clue's icon and number, side by side."""
    clue, color = CLUES[index]
    opacity *= 1 if room[clue] else _ZERO_OPACITY
    canvas.icon(clue, box.left + box.width * 0.27, box.y, size * 0.85, opacity=opacity)
    x, room_for_it = box.left + box.width * 0.7, box.width * 0.48
    canvas.text(str(room[clue]), x, box.y, size, color if room[clue] else MUTED, room=room_for_it, opacity=opacity)
