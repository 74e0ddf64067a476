"""The menu with the dials of a custom game."""

from collections.abc import Callable
from functools import partial

from recess.content.catalog import Content
from recess.content.problems import BadRequest
from recess.game import Game
from recess.saves.session import Session
from recess.views.dials import CustomGame
from recess.views.kit.geometry import Box
from recess.views.kit.palette import LEAF
from recess.views.kit.ui import Ui
from recess.views.menus.seed import SeededMenu
from recess.views.shell.menu import FOOT, STEPPERS
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session

_FEWEST_ROWS = 7


class CustomScreen(SeededMenu):
    heading = "Custom game"
    focus = "Start"

    def __init__(
        self, window: RecessWindow, world: str, make_game: Callable[[Content], CustomGame], seed: int | None
    ) -> None:
        super().__init__(window)
        self.seed = seed
        self._world = world
        self._make_game = make_game
        self.content_changed()

    def content_changed(self) -> None:
        self._custom_game = self._make_game(self.window.content)

    def paint_body(self, ui: Ui) -> None:
        dials = self._custom_game.dials()
        rows = max(_FEWEST_ROWS, len(dials))
        for index, dial in enumerate(dials):
            less = partial(dial.turn, -1) if dial.can_turn(-1) else None
            more = partial(dial.turn, 1) if dial.can_turn(1) else None
            ui.stepper(dial.name, STEPPERS.cell(index, 1, rows), dial.label, less, more)
        ui.button("Start", Box.around(FOOT.x, FOOT.y, 240, FOOT.height), self._start, icon="play", color=LEAF)

    def _start(self) -> None:
        content = self.window.content
        first_level = content.titles((self._world,))[0]
        try:
            game = Game(content, first_level, self.seed, {"name": self.heading, **self._custom_game.overrides()})
        except BadRequest as error:
            self.window.notices.say(error.reason, warns=True)
        else:
            open_session(self.window, Session(game))
