"""The five buttons that every game has."""

from dataclasses import dataclass

from recess.views.kit.geometry import Box
from recess.views.kit.ui import Press, Ui


@dataclass(frozen=True, kw_only=True)
class Toolbar:
    box: Box
    speed: str
    back: Press
    pause: Press
    undo: Press | None
    redo: Press | None
    next_speed: Press

    def slot(self, index: int) -> Box:
        return self.box.cell(index, 5, gap=6)


def paint_toolbar(ui: Ui, bar: Toolbar) -> None:
    ui.button("Back", bar.slot(0), bar.back, label="", icon="back", tip="The game is saved after every move.")
    ui.button("Pause", bar.slot(1), bar.pause, label="", icon="menu", key="pause")
    ui.button("Undo", bar.slot(2), bar.undo, label="", icon="undo", key="undo")
    ui.button("Redo", bar.slot(3), bar.redo, label="", icon="redo", key="redo")
    tip = "Of animation, bots and auto-play."
    ui.button("Speed", bar.slot(4), bar.next_speed, label=bar.speed, key="speed", tip=tip)
