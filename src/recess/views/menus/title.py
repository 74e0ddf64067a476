import math
from functools import partial
from itertools import islice

import arcade

from recess.game import Game
from recess.saves.session import Session
from recess.views.almanac import AlmanacScreen
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, MUTED, NIGHT, PLUM
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import TITLE, oval, part
from recess.views.kit.ui import Ui
from recess.views.launch import Start
from recess.views.menus.levels import LevelsScreen
from recess.views.menus.mods import ModsScreen
from recess.views.menus.resume import open_file
from recess.views.menus.saved_games import SavedGamesScreen
from recess.views.settings import SettingsScreen
from recess.views.shell.dialog import Choice, Dialog, paint_choices, paint_frame
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow
from recess.views.worlds import WORLD_VIEWS, open_session

_HEADLINE = "fair"
_GROUND = 474
# Who stands in the picture: the first so many of a kind, at these x, this large, with their feet here.
_CAST = (("ant", (170, 290), 124, _GROUND), ("bee", (400,), 84, 370), ("classmate", (540, 740), 132, _GROUND))
_CAST_BEHIND = (("teacher", (640,), 120, _GROUND - 6), ("hunter", (970,), 128, _GROUND))


def first_screens(window: RecessWindow, start: Start) -> None:
    window.push(TitleScreen(window))
    if isinstance(start, Game):
        window.push(LevelsScreen(window, start.world))
        open_session(window, Session(start))
    elif start:
        open_session(window, start, replay=True)


class TitleScreen(Screen):
    def on_show_view(self) -> None:
        self._unfinished = self.window.profile.to_continue()
        self.focus = "Continue" if self._unfinished else WORLD_VIEWS[_HEADLINE].name

    def paint(self, ui: Ui) -> None:
        window, canvas = self.window, ui.canvas
        canvas.backdrop(TITLE)
        canvas.text("Recess", SCREEN.x, 78, 120, GOLD, outline=True, angle=-3)
        canvas.text("Three small worlds, one long afternoon", SCREEN.x, 162, 21, CREAM, outline=True)
        self._paint_cast(canvas)
        for index, (world, view) in enumerate(sorted(WORLD_VIEWS.items(), key=lambda pair: pair[0] != _HEADLINE)):
            box = Box(75 + 370 + 258 * (index - 1), 506, 244, 62) if index else Box(75, 498, 350, 78)
            ui.button(view.name, box, partial(self._open, world), icon="" if index else "award", color=view.color)
            canvas.text(view.pitch, box.x, 596, 16 if index else 18, MUTED if index else CREAM, room=box.width + 10)
        row, resume = Box(75, 632, 1130, 56), None
        if self._unfinished:
            file, save = self._unfinished
            resume = partial(open_file, window, file)
        tip = f"{save.name}, {save.whereabouts}" if resume else "No game is under way."
        ui.button("Continue", row.cell(0, 6), resume, icon="play", color=LEAF, tip=tip)
        menus = [("Saved games", "folder", SavedGamesScreen), ("Almanac", "book", AlmanacScreen)]
        menus += [("Mods", "plus", ModsScreen), ("Settings", "gear", SettingsScreen)]
        for index, (name, icon, menu) in enumerate(menus, 1):
            ui.button(name, row.cell(index, 6), partial(self._show, menu), icon=icon if ui.text_scale == 1 else "")
        ui.button("Quit", row.cell(5, 6), arcade.exit, icon="close", color=PLUM)

    def back(self) -> None:
        self.window.push(QuitDialog(self.window, "Stay"))

    def _open(self, world: str) -> None:
        self.window.push(LevelsScreen(self.window, world))

    def _show(self, menu: type[Screen]) -> None:
        self.window.push(menu(self.window))

    def _paint_cast(self, canvas: Canvas) -> None:
        content, time = self.window.content, 0 if self.window.settings.reduced_motion else self.age
        cast = [
            (portrait(content, kind, id), x, size, feet)
            for kind, xs, size, feet in (*_CAST_BEHIND, *_CAST)
            for id, x in zip(islice(content.things(kind), len(xs)), xs, strict=True)
        ]
        for picture, x, size, feet in [*cast, (part("bodies/wumpus"), 1130, 150, _GROUND)]:
            breath = math.sin(time * 4 + x)
            canvas.picture(oval(NIGHT, 0.33), x, _GROUND, size * 0.7)
            hover = 5 * breath if feet < _GROUND - 20 else 0
            canvas.figure(picture, x, feet + hover, size, scale=(1 - 0.01 * breath, 1 + 0.02 * breath))


class QuitDialog(Dialog):
    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Is recess over?", 460, 180)
        choices = [Choice("Stay", self.back), Choice("Quit", arcade.exit)]
        paint_choices(ui, Box(box.left + 30, box.bottom - 82, 400, 56), choices)
