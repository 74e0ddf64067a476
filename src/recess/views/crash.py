"""What the window does about an error that nothing expected."""

import sys
from contextlib import suppress

import arcade

from recess.saves.crash_log import APOLOGY, log_crash
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, MUTED, PANEL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.menus.title import TitleScreen
from recess.views.play.playthrough import Playthrough
from recess.views.play.screen import PlayScreen
from recess.views.shell.dialog import Choice, paint_choices
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow


def handle_crash(window: RecessWindow, error: Exception) -> None:
    """Saves the game, writes a log, and replaces every screen with one that says so."""
    if isinstance(window.current_view, CrashScreen):  # Even the apology fails, so there is nothing left to show.
        raise error
    doing = ""
    saved = ""
    if playthrough := _being_played(window):
        game = playthrough.session.game
        doing = f"Playing {game.level}, seed {game.seed}: {game.history}"
        with suppress(Exception):  # Then the file from the move before stands.
            playthrough.session.recover()
            playthrough.save()
        writer = window.profile.writer
        writer.finish()
        saved = "Your game could not be saved." if writer.failing else "Your game is saved as it last was."
    where = log_crash(error, window.profile.home, doing)
    print(APOLOGY, saved, where, file=sys.stderr)
    window.close_screens()
    window.push(CrashScreen(window, saved, where))


def _being_played(window: RecessWindow) -> Playthrough | None:
    for screen in reversed(window.screens):
        if isinstance(screen, PlayScreen) and not screen.replay_controls:
            return screen.playthrough
    return None


class CrashScreen(Screen):
    focus = "Title screen"

    def __init__(self, window: RecessWindow, saved: str, where: str) -> None:
        super().__init__(window)
        self._saved = saved
        self._where = where

    def paint(self, ui: Ui) -> None:
        box = Box.around(SCREEN.x, SCREEN.y, 900, 400)
        ui.canvas.panel(box, PANEL, corner=20)
        ui.canvas.picture(part("bodies/wumpus"), box.x, box.top + 74, 110)
        ui.canvas.text(APOLOGY, box.x, box.top + 160, 32, GOLD, outline=True)
        ui.canvas.text(self._saved, box.x, box.top + 204, 21, CREAM)
        ui.prose(self._where, Box(box.left + 30, box.top + 228, box.width - 60, 80), 16, MUTED, "center")
        choices = [Choice("Title screen", self.back), Choice("Quit", arcade.exit)]
        paint_choices(ui, Box.around(box.x, box.bottom - 52, 480, 56), choices)

    def back(self) -> None:
        self.window.swap(self, TitleScreen(self.window))
