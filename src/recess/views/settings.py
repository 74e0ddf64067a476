"""The screens for the settings and the keys."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from recess.views.kit.geometry import Box
from recess.views.kit.key_press import KeyPress
from recess.views.kit.keys import ACTIONS
from recess.views.kit.palette import GOLD, PLUM, WELL
from recess.views.kit.ui import Ui
from recess.views.shell.menu import BODY, STEPPERS, Menu, corner_button


class _Setting(NamedTuple):
    key: str
    name: str
    labels: Mapping[int, str]
    """By value, lowest first."""


SPEEDS = {speed: f"{speed}\N{MULTIPLICATION SIGN}" for speed in (1, 2, 4)}
_VOLUMES = {volume: f"{volume}%" if volume else "off" for volume in range(0, 101, 10)}
_SWITCH = {0: "off", 1: "on"}
_SETTINGS = (
    _Setting("effects_volume", "Sound effects", _VOLUMES),
    _Setting("music_volume", "Music", _VOLUMES),
    _Setting("text_size", "Text size", {100: "normal", 115: "large", 130: "larger", 150: "largest"}),
    _Setting("reduced_motion", "Reduced motion", _SWITCH),
    _Setting("speed", "Speed", SPEEDS),
    _Setting("forecast", "Forecast", _SWITCH),
    _Setting("fullscreen", "Full screen", _SWITCH),
)
_KEY_COLUMNS = 4
_KEY_ROWS = 10


class SettingsScreen(Menu):
    heading = "Settings"

    def paint_body(self, ui: Ui) -> None:
        window = self.window
        for index, (key, name, labels) in enumerate(_SETTINGS):
            value = getattr(window.settings, key)
            lower = [each for each in labels if each < value]
            higher = [each for each in labels if each > value]
            less = partial(window.adjust, **{key: max(lower)}) if lower else None
            more = partial(window.adjust, **{key: min(higher)}) if higher else None
            ui.stepper(name, STEPPERS.cell(index, 1, len(_SETTINGS)), labels.get(value, str(value)), less, more)
        ui.button("Keys", corner_button(160), lambda: window.push(KeysScreen(window)))


class KeysScreen(Menu):
    heading = "Keys"
    _listening: str | None = None
    """The action that gets the next key."""

    def paint_body(self, ui: Ui) -> None:
        for index, (action, (name, _)) in enumerate(ACTIONS.items()):
            column, row = divmod(index, _KEY_ROWS)
            box = BODY.cell(row * _KEY_COLUMNS + column, _KEY_COLUMNS, _KEY_ROWS, gap=6)
            ui.canvas.panel(box, WELL, rim="none")
            ui.label(name, box.left + 14, box.y, 18, align="left", room=140)
            listening = action == self._listening
            label = "press a key" if listening else ui.keys.label(action)
            button = Box(box.right - 126, box.top + 3, 120, 40)
            ui.button(name, button, partial(self._listen, action), label=label, color=GOLD if listening else PLUM)
        ui.button("Usual keys", corner_button(220), partial(self.window.adjust, keys={}))

    def press_key(self, key: KeyPress) -> None:
        if self._listening is None:
            super().press_key(key)
            return
        name = self.window.keys.name_of(key)
        if name and name != "ESCAPE":
            self.window.adjust(keys=self.window.keys.rebound(self._listening, name))
        self._listening = None

    def _listen(self, action: str) -> None:
        self._listening = action
