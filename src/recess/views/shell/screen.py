"""A screen: it paints itself, and gets input as presses of its controls, actions and clicks."""

from collections.abc import Sequence
from dataclasses import dataclass

import arcade

from recess.views.kit.geometry import ARROWS, Point, nearest_toward
from recess.views.kit.key_press import KeyPress
from recess.views.kit.ui import Spot
from recess.views.shell.stacked_view import StackedView
from recess.views.shell.window import RecessWindow

_REPEATING_ACTIONS = (*ARROWS, "undo", "redo")
_FIRST_REPEAT_SECONDS = 0.25
_REPEAT_SECONDS = 0.12
_DOUBLE_CLICK_SECONDS = 0.25


@dataclass
class _HeldKey:
    key: str
    action: str
    repeats_at: float


@dataclass
class _Click:
    spot: str
    at: Point
    age: float

    def is_echo_of(self, earlier: "_Click | None") -> bool:
        """The second half of a double click, on a control that the first half put there."""
        if earlier is None or self.age - earlier.age > _DOUBLE_CLICK_SECONDS:
            return False
        return self.at == earlier.at and self.spot != earlier.spot


class Screen(StackedView):
    window: RecessWindow
    two_players = False
    """They share the keyboard."""
    has_cards = False
    """The digits pick them. Without any, the number pad moves."""

    def __init__(self, window: RecessWindow) -> None:
        super().__init__(window)
        self.age = 0.0
        self._held_key: _HeldKey | None = None
        self._last_click: _Click | None = None

    def tick(self, seconds: float) -> None:
        """Time passes only for the screen on top, which is what makes a dialog a pause."""

    def act(self, action: str) -> None:
        """What a key means here."""
        self.work_controls(action)

    def back(self) -> None:
        self.window.pop()

    def press_ground(self, at: Point, button: int) -> None:
        """A mouse button went down, and not on a control."""

    def scroll(self, at: Point, clicks: float) -> None:
        """Up is positive, and a touchpad gives fractions."""

    def press_key(self, key: KeyPress) -> None:
        self.window.pointer = None
        action = self.window.keys.action_of(key, shared=self.two_players, has_cards=self.has_cards)
        if key.name == "ESCAPE":
            self.back()
        elif action == "fullscreen":
            self.window.adjust(fullscreen=not self.window.settings.fullscreen)
        elif action:
            repeats = action in _REPEATING_ACTIONS and not key.in_chord  # While Cmd is held, a Mac reports no release.
            self._held_key = _HeldKey(key.name, action, self.age + _FIRST_REPEAT_SECONDS) if repeats else None
            self.act(action)

    def work_controls(self, action: str) -> None:
        """Move the focus, or press the control that has it."""
        everything = self.window.compose().spots
        current = next((spot for spot in everything if spot.name == self.focus), None)
        # A control that was disabled under the focus keeps it, so that a second press changes nothing else.
        spots = [spot for spot in everything if spot.press or spot is current]
        if current is None:
            if spots and action in (*ARROWS, "next-button", "confirm"):
                self.focus = self.first_control(spots).name
        elif action in ("confirm", "pass"):
            self._press(current)
        elif action == "next-button":
            self.focus = spots[(spots.index(current) + 1) % len(spots)].name
        elif action in ARROWS:
            found = nearest_toward(action, current.box.centre, [spot.box.centre for spot in spots])
            if found is not None:
                self.focus = spots[found].name

    def first_control(self, spots: Sequence[Spot]) -> Spot:
        """Where the first key puts the focus: on something to press, if there is any."""
        return next((spot for spot in spots if not spot.is_only_read), spots[0])

    def stop_key_repeat(self) -> None:
        """A key that is held down does no more until it is pressed again."""
        self._held_key = None

    def on_draw(self) -> None:
        self.window.render()

    def on_update(self, delta_time: float) -> None:
        self.age += delta_time
        if self._held_key and self.age > self._held_key.repeats_at:
            self._held_key.repeats_at = self.age + _REPEAT_SECONDS
            self.window.pacer.wake()
            self.act(self._held_key.action)
        if self.window.current_view is self:
            self.tick(delta_time)

    def on_key_press(self, symbol: int | None, modifiers: int) -> bool:
        self.press_key(self.window.read_key(symbol, modifiers))
        return True

    def on_key_release(self, symbol: int | None, modifiers: int) -> None:
        if self._held_key and self._held_key.key == self.window.read_key(symbol, modifiers).name:
            self._held_key = None

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.scroll(self.window.to_screen(x, y), self.window.read_scroll(scroll_y))

    def on_hide_view(self) -> None:
        self._last_click = None
        self.stop_key_repeat()

    def on_deactivate(self) -> None:
        self.stop_key_repeat()

    def on_mouse_press(self, x: int, y: int, button: int, modifiers: int) -> bool:
        at = self.window.to_screen(x, y)
        self.window.pointer = at
        front_to_back = reversed(self.window.compose().spots)
        spot = next((spot for spot in front_to_back if spot.box.holds(*at)), None)
        if spot is None:
            self.press_ground(at, button)
        elif button == arcade.MOUSE_BUTTON_LEFT:
            click = _Click(spot.name, at, self.age)
            if not click.is_echo_of(self._last_click):
                self._last_click = click
                self._press(spot)
        return True

    def _press(self, spot: Spot) -> None:
        if spot.press:
            self.window.speaker.play("click")
            spot.press()
