"""A panel over another screen, which stands still meanwhile."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import GOLD, LEAF, NIGHT, PANEL, PLUM
from recess.views.kit.ui import Press, Ui
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow


class Choice(NamedTuple):
    name: str
    press: Press | None
    icon: str = ""


class Dialog(Screen):
    see_through = True

    def __init__(self, window: RecessWindow, focus: str) -> None:
        super().__init__(window)
        self.focus = focus


def paint_frame(canvas: Canvas, title: str, width: float, height: float) -> Box:
    box = Box.around(SCREEN.x, SCREEN.y, width, height)
    canvas.fill(SCREEN, NIGHT, 0.6)
    canvas.panel(box, PANEL, corner=20)
    canvas.text(title, box.x, box.top + 44, 36, GOLD, room=width - 60, outline=True)
    return box


def paint_choices(ui: Ui, box: Box, choices: Sequence[Choice], *, stacked: bool = False) -> None:
    """The first is the main one."""
    for index, choice in enumerate(choices):
        cell = box.cell(index, 1, len(choices)) if stacked else box.cell(index, len(choices))
        ui.button(choice.name, cell, choice.press, icon=choice.icon, color=LEAF if index == 0 else PLUM)
