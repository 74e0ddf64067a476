from __future__ import annotations

from typing import TYPE_CHECKING

from recess.views.almanac import AlmanacScreen
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, MUTED, WELL
from recess.views.kit.ui import Press, Ui
from recess.views.settings import SettingsScreen
from recess.views.shell.dialog import Choice, Dialog, paint_choices, paint_frame

if TYPE_CHECKING:
    from recess.views.play.screen import PlayScreen


class Help(Dialog):
    """The goal and the controls."""

    def __init__(self, play: PlayScreen) -> None:
        super().__init__(play.window, "Play")
        self.play = play

    def paint(self, ui: Ui) -> None:
        key, game = ui.keys.label, self.play.game
        common = f"{key('undo')} undoes, {key('redo')} redoes, {key('pause')} pauses, and Escape leads back."
        rows, room = [*self.play.controls(), ("undo", common)], 680 * ui.text_scale
        heights = [max(42, ui.height_of(text, 17, room - 70) + 12) for _, text in rows]
        goal_height = ui.height_of(game.goal, 20, room)
        box = paint_frame(ui.canvas, game.definition.name, room + 70, goal_height + sum(heights) + 196)
        top = ui.prose(game.goal, Box(box.left + 35, box.top + 76, room, goal_height), 20, CREAM, "center") + 14
        ui.canvas.panel(Box(box.left + 35, top, room, sum(heights) + 16), WELL, rim="none")
        for (icon, text), height in zip(rows, heights, strict=True):
            ui.canvas.icon(icon, box.left + 66, top + 8 + height / 2, 32)
            text_height = ui.height_of(text, 17, room - 70)
            ui.prose(text, Box(box.left + 94, top + 8 + (height - text_height) / 2, room - 70, text_height), 17, MUTED)
            top += height
        paint_choices(ui, Box.around(box.x, box.bottom - 46, 220, 54), [Choice("Play", self.back)])


class Pause(Dialog):
    def __init__(self, play: PlayScreen) -> None:
        super().__init__(play.window, "Resume")
        self.play = play

    def paint(self, ui: Ui) -> None:
        window, play, game = self.window, self.play, self.play.session.game
        box = paint_frame(ui.canvas, "Paused", 400, 500)
        ui.canvas.text(f"{game.definition.name}, seed {game.seed}", box.x, box.top + 84, 16, MUTED, room=350)
        choices = [
            Choice("Resume", self.back, "play"),
            Choice("Restart", play.restart, "restart"),
            Choice("How to play", lambda: window.swap(self, Help(play)), "help"),
            Choice("Almanac", lambda: window.push(AlmanacScreen(window)), "book"),
            Choice("Settings", lambda: window.push(SettingsScreen(window)), "gear"),
            Choice("Leave", self._leave, "back"),
        ]
        paint_choices(ui, Box(box.left + 50, box.top + 110, 300, 364), choices, stacked=True)

    def act(self, action: str) -> None:
        if action == "pause":
            self.back()
        else:
            super().act(action)

    def _leave(self) -> None:
        self.back()
        self.play.back()


class RestartDialog(Dialog):
    def __init__(self, play: PlayScreen, restart: Press) -> None:
        super().__init__(play.window, "Play on")
        self._restart = restart

    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Back to the first morning?", 600, 220)
        ui.canvas.text("This week stays under Saved games.", box.x, box.top + 100, 19, MUTED)
        choices = [Choice("Play on", self.back), Choice("Start again", self._restart)]
        paint_choices(ui, Box(box.left + 40, box.bottom - 82, 520, 56), choices)


class BlockingDialog(Dialog):
    """Over a game that cannot simply go on: the ways out are to leave it, or to undo."""

    def __init__(self, play: PlayScreen, focus: str) -> None:
        super().__init__(play.window, focus)
        self.play = play

    def act(self, action: str) -> None:
        if action == "undo":
            self.undo()
        elif action != "pass":  # Whoever was ending turns in a hurry should still get to see this.
            super().act(action)

    def back(self) -> None:
        super().back()
        self.play.back()

    def undo(self) -> None:
        at = self.play.session.at
        self.play.undo()
        if self.play.session.at < at and self.window.current_view is self:
            self.window.pop()
