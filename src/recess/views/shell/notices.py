"""Messages over every screen: passing ones, and the errors of a broken mod."""

from dataclasses import dataclass, replace
from pathlib import Path

from recess.content.problems import Problem
from recess.text import counted
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, INK, MUTED, WELL
from recess.views.kit.ui import Press, Ui

_MOST_NOTICES = 3
_MOST_PROBLEMS = 4
_NOTICE_ROOM = 760
_PROBLEM_ROOM = 1000


@dataclass
class _Notice:
    text: str
    warns: bool
    seconds: float
    is_refusal: bool = False


class Notices:
    def __init__(self) -> None:
        self._notices: list[_Notice] = []
        self.problems: list[Problem] = []

    def say(self, text: str, *, warns: bool = False) -> None:
        """It stays for as long as it takes to read."""
        self.withdraw(text)
        self._notices.append(_Notice(text, warns, 1.2 + len(text) / 18))
        del self._notices[:-_MOST_NOTICES]

    def refuse(self, reason: str) -> None:
        self.say(reason, warns=True)
        self._notices[-1].is_refusal = True

    def withdraw_refusals(self) -> None:
        """They are about the board, and would only cover a screen that opens over it."""
        self._notices = [notice for notice in self._notices if not notice.is_refusal]

    def withdraw(self, text: str) -> None:
        self._notices = [notice for notice in self._notices if notice.text != text]

    def clear(self) -> None:
        self._notices.clear()

    def tick(self, seconds: float) -> None:
        for notice in self._notices:
            notice.seconds -= seconds
        self._notices = [notice for notice in self._notices if notice.seconds > 0]

    def paint(self, ui: Ui, foot: Point, *, over_dialog: bool) -> None:
        if self.problems and not over_dialog:
            _paint_problems(ui, self.problems, dismiss=self.problems.clear)
        x, bottom = foot
        for notice in reversed(self._notices):
            bottom = _paint_notice(ui, notice, x, bottom) - 6


def _paint_notice(ui: Ui, notice: _Notice, x: float, bottom: float) -> float:
    """Returns its top."""
    room = min(_NOTICE_ROOM, width_of(notice.text[:300], 18 * ui.text_scale) + 14)
    height = min(160, ui.height_of(notice.text, 18, room))
    icon_room = 34 if notice.warns else 0
    box = Box(x - (room + icon_room) / 2 - 14, bottom - height - 18, room + icon_room + 28, height + 18)
    ui.canvas.panel(box, CREAM)
    if notice.warns:
        ui.canvas.icon("warning", box.left + 27, box.y, 28)
    ui.prose(notice.text, Box(box.left + 14 + icon_room, box.top + 9, room, height), 18, INK, "center")
    return box.top


def _paint_problems(ui: Ui, problems: list[Problem], dismiss: Press) -> None:
    texts = [_with_short_path(problem) for problem in problems[:_MOST_PROBLEMS]]
    if len(problems) > _MOST_PROBLEMS:
        texts.append(f'...and {len(problems) - _MOST_PROBLEMS} more; "recess check" lists them all.')
    heights = [min(70, ui.height_of(text, 16, _PROBLEM_ROOM)) for text in texts]
    box = Box(SCREEN.x - _PROBLEM_ROOM / 2 - 20, 186, _PROBLEM_ROOM + 40, 66 + sum(heights) + 6 * len(texts))
    ui.canvas.panel(box, WELL, rim=CRIMSON)
    ui.spot("Mod problems", box, None)
    ui.canvas.icon("warning", box.left + 36, box.top + 30, 32)
    heading = f"{counted(len(problems), 'problem')} in your mods"
    ui.canvas.text(heading, box.left + 62, box.top + 30, 21, CORAL, align="left")
    ui.canvas.text("The game goes on with what last worked.", box.right - 70, box.top + 30, 16, MUTED, align="right")
    ui.button("Dismiss", Box(box.right - 54, box.top + 10, 42, 40), dismiss, label="", icon="close")
    top = box.top + 56
    for text, height in zip(texts, heights, strict=True):
        top = ui.prose(text, Box(box.left + 20, top, _PROBLEM_ROOM, height), 16) + 6


def _with_short_path(problem: Problem) -> str:
    folder_and_file = "/".join(Path(problem.file).parts[-2:])
    return str(replace(problem, file=folder_and_file))
