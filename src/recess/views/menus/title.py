import math
from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

import arcade

from recess.content.catalog import Content
from recess.views.almanac.screen import AlmanacScreen
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, MUTED, NIGHT, PLUM
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import oval, part
from recess.views.kit.ui import Ui
from recess.views.menus.mods import ModsScreen
from recess.views.menus.resume import continue_file
from recess.views.menus.saved_games import SavedGamesScreen
from recess.views.menus.world_menus import HEADLINE, menu_of
from recess.views.settings import SettingsScreen
from recess.views.shell.dialog import Choice, Dialog, paint_choices, paint_frame
from recess.views.shell.screen import Screen
from recess.worlds.registry import WORLDS


class _MenuButton(NamedTuple):
    name: str
    icon: str
    screen: type[Screen]


class _Bystander(NamedTuple):
    picture: str
    x: float
    size: float
    feet: float


class _Spots(NamedTuple):
    """The first few things of a kind, one at each x."""

    kind: str
    xs: tuple[int, ...]
    size: int
    feet: int


_MENUS = (
    _MenuButton("Saved games", "folder", SavedGamesScreen),
    _MenuButton("Almanac", "book", AlmanacScreen),
    _MenuButton("Mods", "plus", ModsScreen),
    _MenuButton("Settings", "gear", SettingsScreen),
)
_GAP = 16
_GROUND = 474
_POP_SECONDS = 0.12
_SPOTS = (
    _Spots("teacher", (640,), 120, _GROUND - 6),
    _Spots("hunter", (970,), 128, _GROUND),
    _Spots("ant", (170, 290), 124, _GROUND),
    _Spots("bee", (400,), 84, 370),
    _Spots("classmate", (540, 740), 132, _GROUND),
)
"""From back to front."""


class TitleScreen(Screen):
    def on_show_view(self) -> None:
        self._unfinished = self.window.profile.to_continue()
        self.content_changed()
        first = next((self.window.content.themes[world].name for world in self._worlds), "Mods")
        self.focus = "Continue" if self._unfinished else first

    def content_changed(self) -> None:
        """A world whose levels are all hidden has no button."""
        headline_first = dict.fromkeys((HEADLINE, *WORLDS))
        self._worlds = [world for world in headline_first if self.window.content.menu_of(world)]

    def paint(self, ui: Ui) -> None:
        canvas = ui.canvas
        canvas.backdrop(self.window.menu_backdrop())
        canvas.text("Recess", SCREEN.x, 78, 120, GOLD, outline=True, angle=-3)
        canvas.text("Three small worlds, one long afternoon", SCREEN.x, 162, 21, CREAM, outline=True)
        self._paint_bystanders(canvas)
        self._paint_worlds(ui)
        self._paint_menus(ui)

    def back(self) -> None:
        self.window.push(QuitDialog(self.window, "Stay"))

    def _paint_bystanders(self, canvas: Canvas) -> None:
        """They pop up one by one, so no frame waits for all their pictures."""
        is_still = self.window.settings.reduced_motion
        for turn, bystander in enumerate(_cast(self.window.content), 1):
            grown = min(1, self.age / _POP_SECONDS - turn / 2)
            if is_still:
                _paint_bystander(canvas, bystander, time=0, grown=1)
            elif grown > 0:
                _paint_bystander(canvas, bystander, self.age, grown)

    def _paint_worlds(self, ui: Ui) -> None:
        widths = [350 if world == HEADLINE else 244 for world in self._worlds]
        left = SCREEN.x - (sum(widths) + _GAP * (len(widths) - 1)) / 2
        for world, width in zip(self._worlds, widths, strict=True):
            theme = self.window.content.themes[world]
            press = partial(self._open_world, world)
            box = Box(left, 506, width, 62)
            if world == HEADLINE:
                ui.button(theme.name, box._replace(top=498, height=78), press, icon="award", color=theme.color)
                ui.canvas.text(theme.description, box.x, 596, 18, CREAM, room=width + 10)
            else:
                ui.button(theme.name, box, press, color=theme.color)
                ui.canvas.text(theme.description, box.x, 596, 16, MUTED, room=width + 10)
            left += width + _GAP

    def _paint_menus(self, ui: Ui) -> None:
        row = Box(75, 632, 1130, 56)
        if self._unfinished:
            file, save = self._unfinished
            go_on = partial(continue_file, self.window, file)
            tip = f"{save.name}, {save.whereabouts}"
        else:
            go_on = None
            tip = "No game is under way."
        ui.button("Continue", row.cell(0, 6), go_on, icon="play", color=LEAF, tip=tip)
        for index, menu in enumerate(_MENUS, 1):
            ui.button(menu.name, row.cell(index, 6), partial(self._open_menu, menu.screen), icon=menu.icon)
        ui.button("Quit", row.cell(5, 6), arcade.exit, icon="close", color=PLUM)

    def _open_world(self, world: str) -> None:
        self.window.push(menu_of(self.window, world))

    def _open_menu(self, menu: type[Screen]) -> None:
        self.window.push(menu(self.window))


class QuitDialog(Dialog):
    def paint(self, ui: Ui) -> None:
        box = paint_frame(ui.canvas, "Is recess over?", 460, 180)
        choices = [Choice("Stay", self.back), Choice("Quit", arcade.exit)]
        paint_choices(ui, Box(box.left + 30, box.bottom - 82, 400, 56), choices)


def _cast(content: Content) -> Iterator[_Bystander]:
    for kind, xs, size, feet in _SPOTS:
        for id, x in zip(content.shown(kind), xs, strict=False):
            yield _Bystander(portrait(content, kind, id), x, size, feet)
    yield _Bystander(part("bodies/wumpus"), 1130, 150, _GROUND)


def _paint_bystander(canvas: Canvas, bystander: _Bystander, time: float, grown: float) -> None:
    picture, x, size, feet = bystander
    breath = math.sin(time * 4 + x)
    hover = 5 * breath if feet < _GROUND - 20 else 0
    scale = (grown * (1 - 0.01 * breath), grown * (1 + 0.02 * breath))
    canvas.picture(oval(NIGHT, 0.33), x, _GROUND, size * 0.7, opacity=grown)
    canvas.figure(picture, x, feet + hover, size, scale=scale)
