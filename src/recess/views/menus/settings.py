from collections.abc import Mapping
from functools import partial

import arcade

from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.keys import ACTIONS, key_name
from recess.views.kit.palette import GOLD, PLUM, WELL
from recess.views.kit.ui import Ui
from recess.views.menus.menu import BODY, FOOT, Menu

_VOLUMES = {volume: f"{volume}%" if volume else "off" for volume in range(0, 101, 10)}
_SWITCH = {0: "off", 1: "on"}
_ROWS: Mapping[str, tuple[str, Mapping[int, str]]] = {
    "effects_volume": ("Sound effects", _VOLUMES),
    "music_volume": ("Music", _VOLUMES),
    "text_size": ("Text size", {100: "normal", 115: "large", 130: "larger"}),
    "reduced_motion": ("Reduced motion", _SWITCH),
    "speed": ("Speed", {speed: f"{speed}\N{MULTIPLICATION SIGN}" for speed in (1, 2, 4)}),
    "forecast": ("Forecast", _SWITCH),
    "fullscreen": ("Full screen", _SWITCH),
}


class SettingsScreen(Menu):
    heading = "Settings"

    def paint_body(self, ui: Ui) -> None:
        window, column = self.window, Box(SCREEN.x - 310, BODY.top + 20, 620, 460)
        for index, (setting, (name, options)) in enumerate(_ROWS.items()):
            value = getattr(window.settings, setting)
            lower, higher = [each for each in options if each < value], [each for each in options if each > value]
            less = partial(window.adjust, **{setting: lower[-1]}) if lower else None
            more = partial(window.adjust, **{setting: higher[0]}) if higher else None
            ui.stepper(name, column.cell(index, 1, len(_ROWS)), options.get(value, str(value)), less, more)
        ui.button("Keys", FOOT._replace(left=FOOT.right - 160, width=160), lambda: window.push(KeysScreen(window)))


class KeysScreen(Menu):
    heading = "Keys"
    _listening: str | None = None

    def paint_body(self, ui: Ui) -> None:
        for index, (action, (name, _)) in enumerate(ACTIONS.items()):
            box, listening = BODY.cell(index % 10 * 4 + index // 10, 4, 10, gap=6), action == self._listening
            ui.canvas.panel(box, WELL, rim="none")
            ui.canvas.text(name, box.left + 14, box.y, 18, align="left", room=140)
            label, key = (
                "press a key" if listening else ui.keys.label(action),
                Box(box.right - 126, box.top + 3, 120, 40),
            )
            ui.button(name, key, partial(self._listen, action), label=label, color=GOLD if listening else PLUM)
        ui.button("Usual keys", FOOT._replace(left=FOOT.right - 220, width=220), partial(self.window.adjust, keys={}))

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        action, self._listening = self._listening, None
        if action is None:
            return super().on_key_press(symbol, modifiers)
        if symbol != arcade.key.ESCAPE:
            self.window.adjust(keys=self.window.keys.rebound(action, key_name(symbol)))
        return True

    def _listen(self, action: str) -> None:
        self._listening = action
