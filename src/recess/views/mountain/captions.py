"""What is written in the corners that a mountain leaves empty."""

from collections.abc import Sequence

from recess.state.mountain import RoomState
from recess.text import counted
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD
from recess.views.kit.ui import Ui
from recess.views.mountain.hunt import name_of
from recess.views.play.banners import paint_advice

_ADVICE = Box(10, 92, 284, 190)
_LILAC = "#d9bfff"


def paint_title(canvas: Canvas, name: str) -> None:
    canvas.text(name, 22, 36, 32, CREAM, align="left", room=310, outline=True)
    canvas.text("Find the golden scales.", 24, 70, 18, _LILAC, align="left", outline=True)


def paint_room_caption(canvas: Canvas, room: RoomState, sights: Sequence[str], area: Box) -> None:
    """A pyramid's caves are too close for names of their own."""
    right = area.right - 18
    canvas.text(name_of(room), right, 30, 22, CREAM, align="right", outline=True)
    if sights:
        shown = sights[-2:]  # With two finds there is no room for the dead Wumpus, which speaks for itself.
        canvas.text(", ".join(shown), right, 56, 17, GOLD, align="right", room=420, outline=True)
    else:
        touching = counted(len(room["touches"]), "room")
        canvas.text(f"touches {touching}", right, 56, 15, _LILAC, align="right", outline=True)


def paint_banner(ui: Ui, words: str) -> None:
    height = min(_ADVICE.height, ui.height_of(words, 17, _ADVICE.width - 64) + 18)
    paint_advice(ui, words, _ADVICE._replace(height=height))
