"""The dialogs over a game in any world."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from recess.game import Game
from recess.views.almanac.screen import AlmanacScreen
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, MUTED, WELL
from recess.views.kit.ui import Press, Ui
from recess.views.settings import SettingsScreen
from recess.views.shell.dialog import Choice, Dialog, paint_choices, paint_frame
from recess.views.shell.window import RecessWindow

_HELP_FRAME_HEIGHT = 196
_HELP_SIZES = (17, 16, 15, 14, 13)
"""The first at which all rows fit on the screen is used."""


class HelpRow(NamedTuple):
    icon: str
    text: str


class Help(Dialog):
    """The goal and the controls."""

    def __init__(self, window: RecessWindow, game: Game, rows: Sequence[HelpRow]) -> None:
        super().__init__(window, "Play")
        key = window.keys.label
        common = f"{key('undo')} undoes, {key('redo')} redoes, {key('pause')} pauses, and Escape leads back."
        self._title = game.definition.name
        self._goal = game.goal
        self._rows = [*rows, HelpRow("undo", common)]

    def paint(self, ui: Ui) -> None:
        room = 680 * ui.text_scale
        goal_height = ui.height_of(self._goal, 20, room)
        most_height = SCREEN.height - _HELP_FRAME_HEIGHT - goal_height
        for size in _HELP_SIZES:
            heights = [max(42, ui.height_of(text, size, room - 70) + 12) for _, text in self._rows]
            if sum(heights) <= most_height:
                break
        box = paint_frame(ui.canvas, self._title, room + 70, goal_height + sum(heights) + _HELP_FRAME_HEIGHT)
        top = ui.prose(self._goal, Box(box.left + 35, box.top + 76, room, goal_height), 20, CREAM, "center") + 14
        ui.canvas.panel(Box(box.left + 35, top, room, sum(heights) + 16), WELL, rim="none")
        for (icon, text), height in zip(self._rows, heights, strict=True):
            ui.canvas.icon(icon, box.left + 66, top + 8 + height / 2, 32)
            ui.centred_prose(text, Box(box.left + 94, top + 8, room - 70, height), size, MUTED)
            top += height
        paint_choices(ui, Box.around(box.x, box.bottom - 46, 220, 54), [Choice("Play", self.back)])


class GameDialog(Dialog):
    """It lies directly over a game's screen."""

    def leave_game(self) -> None:
        self.window.pop()
        self.window.pop()


class Pause(GameDialog):
    def __init__(self, window: RecessWindow, game: Game, restart: Press, make_help: Callable[[], Help]) -> None:
        super().__init__(window, "Resume")
        self._subtitle = f"{game.definition.name}, seed {game.seed}"
        self._choices = [
            Choice("Resume", self.back, "play"),
            Choice("Restart", restart, "restart"),
            Choice("How to play", lambda: window.swap(self, make_help()), "help"),
            Choice("Almanac", lambda: window.push(AlmanacScreen(window)), "book"),
            Choice("Settings", lambda: window.push(SettingsScreen(window)), "gear"),
            Choice("Leave", self.leave_game, "back"),
        ]

    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Paused", 400, 500)
        ui.label(self._subtitle, box.x, box.top + 84, 16, MUTED, room=350)
        paint_choices(ui, Box(box.left + 50, box.top + 110, 300, 364), self._choices, stacked=True)

    def act(self, action: str) -> None:
        if action == "pause":
            self.back()
        else:
            super().act(action)


class RestartDialog(Dialog):
    def __init__(self, window: RecessWindow, restart: Press) -> None:
        super().__init__(window, "Play on")
        self._restart = restart

    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Back to the first morning?", 600, 220)
        ui.canvas.text("This week stays under Saved games.", box.x, box.top + 100, 19, MUTED)
        choices = [Choice("Play on", self.back), Choice("Start again", self._restart)]
        paint_choices(ui, Box(box.left + 40, box.bottom - 82, 520, 56), choices)


class BlockingDialog(GameDialog):
    """Over a game that cannot simply go on: the ways out are to leave it, or to undo."""

    def __init__(self, window: RecessWindow, focus: str, undo: Callable[[], bool]) -> None:
        """`undo` says whether it took a move back."""
        super().__init__(window, focus)
        self._undo = undo

    def act(self, action: str) -> None:
        if action == "undo":
            self.undo()
        elif action != "pass":  # Whoever was ending turns in a hurry should still get to see this.
            super().act(action)

    def back(self) -> None:
        self.leave_game()

    def undo(self) -> None:
        # An undo into an earlier stage has closed this dialog already.
        if self._undo() and self.window.current_view is self:
            self.window.pop()
