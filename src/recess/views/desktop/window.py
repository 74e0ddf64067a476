"""An arcade window that behaves the same on Linux, Windows and macOS."""

import sys
import time
from collections.abc import Callable
from typing import Any

import arcade
import pyglet
from pyglet.display.base import Screen

from recess.views.desktop.frame_pacer import FRAME_SECONDS, FramePacer
from recess.views.desktop.keyboard import X11_POSITIONS, position_on_a_mac
from recess.views.desktop.placement import Monitor, Size
from recess.views.kit.key_press import KeyPress, key_press
from recess.views.kit.svg import part, rasterise

_HIDDEN_UPDATE_SECONDS = 0.2
_ICON_SIZES = (32, 64)
_WAKING_EVENTS = {
    "on_key_press",
    "on_key_release",
    "on_mouse_motion",
    "on_mouse_press",
    "on_mouse_drag",
    "on_mouse_scroll",
    "on_file_drop",
    "on_resize",
    "on_expose",
}


def on_a_mac() -> bool:
    return sys.platform == "darwin"


class _TakesDrops(pyglet.window.Window):  # type: ignore[misc]
    """arcade does not pass `file_drops` on, so this slips in between it and pyglet."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs, file_drops=True)


class DesktopWindow(arcade.Window, _TakesDrops):
    def __init__(self, title: str, remembered_points: Size | None) -> None:
        self.pacer = FramePacer()
        self.error_handler: Callable[[Exception], None] | None = None
        """It gets whatever an event's handler raises. Without one, that is raised."""
        self._in_handler = False
        self._key_positions: dict[int, str | None] = {}
        if not on_a_mac():
            # arcade has pyglet scale sizes and positions, and on a scaled screen that misses drags and size limits.
            pyglet.options.dpi_scaling = "real"
        monitor = _monitor(pyglet.display.get_display().get_default_screen())
        size = monitor.opening_size(remembered_points)
        super().__init__(*size, title, resizable=True, antialiasing=False, vsync=True, visible=False)
        self._describe_to_the_desktop()
        self.set_location(*monitor.corner_to_centre(size))
        self.set_visible()
        self.activate()
        self.dispatch_events()  # Until it is next spoken to, X11 does not know that the window wants keys.

    def use_full_screen(self, wanted: bool) -> None:
        if wanted != self.fullscreen:
            self.set_fullscreen(wanted)
            self._describe_to_the_desktop()  # Under X11 it is a new window.

    def size_in_points(self) -> Size:
        units_a_point = 1 if on_a_mac() else self.dpi / 96
        return max(1, round(self.width / units_a_point)), max(1, round(self.height / units_a_point))

    def read_key(self, symbol: int | None, modifiers: int) -> KeyPress:
        """For the handler of a key's event. A Mac has no symbol for a letter such as é."""
        position = position_on_a_mac() if on_a_mac() else self._key_positions.get(symbol or 0)
        return key_press(symbol, modifiers, position)

    def read_scroll(self, scroll_y: float) -> float:
        """In clicks of a wheel, with up positive. A touchpad gives fractions."""
        return -scroll_y if on_a_mac() else scroll_y

    def dispatch_event(self, *event: Any) -> None:
        """Windows and macOS call this from C, which would swallow an error."""
        if event[0] in _WAKING_EVENTS:
            self.pacer.wake()
        if self._in_handler or self.error_handler is None:
            super().dispatch_event(*event)
            return
        self._in_handler = True
        try:
            super().dispatch_event(*event)
        except Exception as error:
            self.error_handler(error)
        finally:
            self._in_handler = False

    def draw(self, dt: float) -> None:
        if self.pacer.frame_is_due():
            started = time.perf_counter()
            super().draw(dt)
            self.pacer.drew(time.perf_counter() - started)

    def on_update(self, delta_time: float) -> None:
        self.pacer.tick(delta_time)

    def on_activate(self) -> None:
        self.pacer.focus_changed(True)

    def on_deactivate(self) -> None:
        self.pacer.focus_changed(False)

    def on_hide(self) -> None:
        self.pacer.is_hidden = True
        self.set_update_rate(_HIDDEN_UPDATE_SECONDS)

    def on_show(self) -> None:
        self.pacer.is_hidden = False
        self.pacer.wake()
        self.set_update_rate(FRAME_SECONDS)

    def _describe_to_the_desktop(self) -> None:
        self.set_minimum_size(*_monitor(self.screen).smallest_size())
        self.set_icon(*map(_icon, _ICON_SIZES))

    def _event_text_symbol(self, event: Any) -> Any:
        """pyglet reads a key with this under X11, and it is the last place that knows the key's code."""
        text, symbol = super()._event_text_symbol(event)
        self._key_positions[symbol] = X11_POSITIONS.get(event.xkey.keycode)
        return text, symbol


def _monitor(screen: Screen) -> Monitor:
    units_a_point = 1 if on_a_mac() else screen.get_scale()
    return Monitor(screen.x, screen.y, screen.width, screen.height, units_a_point)


def _icon(size: int) -> pyglet.image.ImageData:
    image = rasterise(part("icon"), size)
    return pyglet.image.ImageData(*image.size, "RGBA", image.tobytes(), pitch=-4 * image.width)
