"""The hall in which a week ends."""

from recess.state.fair import AwardState
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, GOLD, PANEL, WELL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui

BOARD = Box(250, 76, 780, 442)


def paint_hall(ui: Ui, award: AwardState | None, *, won: bool) -> None:
    """With the award at the top of its board. Each kind of week fills the rest of that."""
    if award is None:
        award = AwardState(name="The project lives!" if won else "The bees won", remark="")
    left = BOARD.left + 136
    room = BOARD.width - 160
    color = GOLD if won else CORAL
    ui.canvas.backdrop(part("scenery/fair-hall"))
    ui.canvas.panel(BOARD, PANEL, rim=GOLD if won else WELL, corner=20, opacity=0.96)
    ui.canvas.icon("award" if won else "life-lost", BOARD.left + 70, BOARD.top + 62, 96)
    ui.canvas.text(award["name"], left, BOARD.top + 40, 38, color, align="left", room=room, outline=True)
    ui.prose(award["remark"], Box(left, BOARD.top + 68, room, 48), 18)
