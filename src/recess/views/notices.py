"""Messages over every screen: passing ones, and the errors of a broken mod."""

from dataclasses import dataclass, replace
from pathlib import Path

from recess.content.problems import Problem
from recess.text import counted
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, INK, MUTED, WELL
from recess.views.kit.ui import Ui

_MOST_NOTICES, _MOST_PROBLEMS = 3, 4
_ROOM = 760


@dataclass
class _Notice:
    text: str
    warns: bool
    seconds: float


class Notices:
    def __init__(self) -> None:
        self._notices: list[_Notice] = []
        self.problems: list[Problem] = []

    def say(self, text: str, *, warns: bool = False) -> None:
        """It stays for as long as it takes to read."""
        others = [notice for notice in self._notices if notice.text != text]
        self._notices = [*others[1 - _MOST_NOTICES :], _Notice(text, warns, 1.2 + len(text) / 18)]

    def tick(self, seconds: float) -> None:
        for notice in self._notices:
            notice.seconds -= seconds
        self._notices = [notice for notice in self._notices if notice.seconds > 0]

    def paint(self, ui: Ui, *, over_dialog: bool) -> None:
        if self.problems and not over_dialog:
            self._paint_problems(ui)
        bottom = SCREEN.height - 84
        for notice in reversed(self._notices):
            room = min(_ROOM, width_of(notice.text[:300], 18 * ui.text_scale) + 14)
            height, icon_room = min(160, ui.height_of(notice.text, 18, room)), 34 * notice.warns
            box = Box(SCREEN.x - (room + icon_room) / 2 - 14, bottom - height - 18, room + icon_room + 28, height + 18)
            ui.canvas.panel(box, CREAM)
            if notice.warns:
                ui.canvas.icon("warning", box.left + 27, box.y, 28)
            ui.prose(notice.text, Box(box.left + 14 + icon_room, box.top + 9, room, height), 18, INK, "center")
            bottom = box.top - 6

    def _paint_problems(self, ui: Ui) -> None:
        room = 1000
        texts = [
            str(replace(each, file="/".join(Path(each.file).parts[-2:]))) for each in self.problems[:_MOST_PROBLEMS]
        ]
        if len(self.problems) > _MOST_PROBLEMS:
            texts.append(f'...and {len(self.problems) - _MOST_PROBLEMS} more; "recess check" lists them all.')
        heights = [min(70, ui.height_of(text, 16, room)) for text in texts]
        height = 66 + sum(heights) + 6 * len(texts)
        box = Box(SCREEN.x - room / 2 - 20, 186, room + 40, height)
        ui.canvas.panel(box, WELL, rim=CRIMSON)
        ui.spot("Mod problems", box, None)
        ui.canvas.icon("warning", box.left + 36, box.top + 30, 32)
        heading = f"{counted(len(self.problems), 'problem')} in your mods"
        ui.canvas.text(heading, box.left + 62, box.top + 30, 21, CORAL, align="left")
        note = "The game goes on with what last worked."
        ui.canvas.text(note, box.right - 70, box.top + 30, 16, MUTED, align="right")
        ui.button("Dismiss", Box(box.right - 54, box.top + 10, 42, 40), self.problems.clear, label="", icon="close")
        top = box.top + 56
        for text, text_height in zip(texts, heights, strict=True):
            top = ui.prose(text, Box(box.left + 20, top, room, text_height), 16) + 6
