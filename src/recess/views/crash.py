"""What the window does about an error that nothing expected."""

import sys
from contextlib import suppress

import arcade

from recess.saves.crash_log import APOLOGY, log_crash
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, MUTED, PANEL
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.menus.title import TitleScreen
from recess.views.play.screen import PlayScreen
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow


def handle_crash(window: RecessWindow, error: Exception) -> None:
    """Saves the game, writes a log, and replaces every screen with one that says so."""
    playthroughs = [
        each.playthrough for each in window.screens if isinstance(each, PlayScreen) and not each.playthrough.is_replay
    ]
    doing, saved = "", ""
    for playthrough in playthroughs[-1:]:
        game = playthrough.session.game
        doing, saved = f"Playing {game.level}, seed {game.seed}: {game.history}", "Your game is saved as it last was."
        with suppress(Exception):  # Then the file from the move before stands.
            playthrough.session.recover()
            playthrough.keep()
        window.profile.writer.finish()
        saved = "Your game could not be saved." if window.profile.writer.failing else saved
    where = log_crash(error, window.profile.home, doing)
    print(APOLOGY, saved, where, file=sys.stderr)
    window.screens.clear()
    window.push(CrashScreen(window, saved, where))


class CrashScreen(Screen):
    def __init__(self, window: RecessWindow, saved: str, where: str) -> None:
        super().__init__(window)
        self._saved, self._where, self.focus = saved, where, "Title screen"

    def paint(self, ui: Ui) -> None:
        box = Box.around(SCREEN.x, SCREEN.y, 900, 400)
        ui.canvas.panel(box, PANEL, corner=20)
        ui.canvas.picture(part("bodies/wumpus"), box.x, box.top + 74, 110)
        ui.canvas.text(APOLOGY, box.x, box.top + 160, 32, GOLD, outline=True)
        ui.canvas.text(self._saved, box.x, box.top + 204, 21, CREAM)
        ui.prose(self._where, Box(box.left + 30, box.top + 228, box.width - 60, 80), 16, MUTED, "center")
        buttons = Box.around(box.x, box.bottom - 52, 480, 56)
        ui.button("Title screen", buttons.cell(0, 2), self.back, color=LEAF)
        ui.button("Quit", buttons.cell(1, 2), arcade.exit)

    def back(self) -> None:
        self.window.swap(self, TitleScreen(self.window))
