"""A screen: it paints itself, and gets input as presses of its controls, actions and clicks."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

import arcade

from recess.views.kit.geometry import ARROWS, Point, nearest_toward
from recess.views.kit.keys import key_name
from recess.views.kit.ui import Press, Spot, Ui

if TYPE_CHECKING:
    from recess.views.window import RecessWindow

_FIRST_REPEAT, _REPEAT = 0.25, 0.12


class Screen(arcade.View):
    window: RecessWindow
    music = "title"
    see_through: ClassVar[bool] = False
    """The screen below is painted first."""

    shared = False
    """Two people are at the keyboard."""

    def __init__(self, window: RecessWindow) -> None:
        super().__init__(window)
        self.focus: str | None = None
        """The name of the control that the confirm key presses."""
        self.age = 0.0
        self._held: tuple[int, str, float] | None = None

    def paint(self, ui: Ui) -> None:
        raise NotImplementedError

    def tick(self, seconds: float) -> None:
        """Time passes only for the screen on top, which is what makes a dialog a pause."""

    def act(self, action: str) -> None:
        """What a key means here. By default the keys work the controls."""
        everything = self.window.compose().spots
        current = next((spot for spot in everything if spot.name == self.focus), None)
        # A control that was disabled under the focus keeps it, so that a second press changes nothing else.
        spots = [spot for spot in everything if spot.press or spot is current]
        if current is None:
            self.focus = spots[0].name if spots and action in (*ARROWS, "next-button", "confirm") else self.focus
        elif action in ("confirm", "pass"):
            self._press(current)
        elif action == "next-button":
            self.focus = spots[(spots.index(current) + 1) % len(spots)].name
        elif action in ARROWS:
            found = nearest_toward(action, (current.box.x, current.box.y), [(spot.box.x, spot.box.y) for spot in spots])
            self.focus = self.focus if found is None else spots[found].name

    def back(self) -> None:
        self.window.pop()

    def press_ground(self, at: Point, button: int) -> None:
        """A mouse button went down, and not on a control."""

    def sequel(self, level: str) -> Press | None:
        """How to start the level after one that was started from this screen, if there is one."""
        return None

    def content_changed(self) -> None:
        """The mods were loaded again."""

    def on_draw(self) -> None:
        self.window.render()

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if self._held and self.age > self._held[2]:
            self._held = (*self._held[:2], self.age + _REPEAT)
            self.act(self._held[1])
        if self.window.current_view is self:
            self.tick(delta_time)

    def on_key_press(self, symbol: int, modifiers: int) -> bool:
        self.window.pointer = None
        action = self.window.keys.action(key_name(symbol), shared=self.shared)
        if symbol == arcade.key.ESCAPE:
            self.back()
        elif action == "fullscreen":
            self.window.adjust(fullscreen=not self.window.settings.fullscreen)
        elif action:
            self._held = (symbol, action, self.age + _FIRST_REPEAT) if action in (*ARROWS, "undo", "redo") else None
            self.act(action)
        return True

    def on_key_release(self, symbol: int, modifiers: int) -> None:
        if self._held and self._held[0] == symbol:
            self._held = None

    def on_hide_view(self) -> None:
        self._held = None

    def on_deactivate(self) -> None:
        self._held = None

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        at = self.window.pointer = self.window.to_screen(x, y)
        spot = next((spot for spot in reversed(self.window.compose().spots) if spot.box.holds(*at)), None)
        if spot is None:
            self.press_ground(at, button)
        elif button == arcade.MOUSE_BUTTON_LEFT:
            self._press(spot)
        return True

    def _press(self, spot: Spot) -> None:
        if spot.press:
            self.window.speaker.play("click")
            spot.press()
