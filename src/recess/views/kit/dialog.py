"""A panel over another screen, which stands still meanwhile."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import GOLD, LEAF, NIGHT, PANEL, PLUM
from recess.views.kit.screen import Screen
from recess.views.kit.ui import Press, Ui


class Choice(NamedTuple):
    name: str
    press: Press | None
    icon: str = ""


class Dialog(Screen):
    see_through = True

    def __init__(self, over: Screen, focus: str) -> None:
        super().__init__(over.window)
        self.music, self.focus = over.music, focus

    def frame(self, ui: Ui, title: str, width: float, height: float) -> Box:
        box = Box.around(SCREEN.x, SCREEN.y, width, height)
        ui.canvas.fill(SCREEN, NIGHT, 0.6)
        ui.canvas.panel(box, PANEL, corner=20)
        ui.canvas.text(title, box.x, box.top + 44, 36, GOLD, room=width - 60, outline=True)
        return box

    def choices(self, ui: Ui, box: Box, choices: Sequence[Choice], *, stacked: bool = False) -> None:
        """The first is the main one."""
        for index, (name, press, icon) in enumerate(choices):
            cell = box.cell(index, 1, len(choices)) if stacked else box.cell(index, len(choices))
            ui.button(name, cell, press, icon=icon, color=PLUM if index else LEAF)
