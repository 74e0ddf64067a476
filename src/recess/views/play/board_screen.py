"""A screen with a board that can be panned, zoomed and clicked."""

import math
from functools import partial

import arcade

from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import ARROWS, Box, Point
from recess.views.kit.ui import Ui
from recess.views.shell.screen import Screen

_ZOOM_STEP = 1.25
_DRAG_FROM = 10


class BoardScreen(Screen):
    camera: BoardCamera
    _pressed_at: Point | None = None
    _dragged = False

    def command(self, action: str) -> bool:
        """Handle a key that means the same in every world, and say whether it was one."""
        raise NotImplementedError

    def steer(self, action: str) -> None:
        """Handle any other key."""
        raise NotImplementedError

    def click(self, at: Point) -> None:
        """At a point of the board."""
        raise NotImplementedError

    def drag_control(self, at: Point) -> None:
        """The mouse was dragged, and not from the board."""

    def pointed_at(self, ui: Ui) -> Point | None:
        """The point of the board under the mouse."""
        return self.camera.to_board(*ui.pointer) if ui.pointer and self.camera.area.holds(*ui.pointer) else None

    def act(self, action: str) -> None:
        """The arrows belong to the board, so only the next-button key leads to the controls."""
        if action in ("zoom-in", "zoom-out"):
            self.camera.zoom_by(_ZOOM_STEP if action == "zoom-in" else 1 / _ZOOM_STEP)
        elif action == "next-button" or (action == "confirm" and self.focus):
            super().act(action)
        elif not self.command(action):
            self.focus = None if action in ARROWS or action.startswith("card") else self.focus
            self.steer(action)

    def paint_zoom(self, ui: Ui) -> None:
        if self.camera.adjustable:
            left, top = self.camera.area.left + 8, self.camera.area.bottom - 46
            for offset, name, icon, action in (
                (0, "Zoom out", "minus", "zoom-out"),
                (44, "Zoom in", "plus", "zoom-in"),
            ):
                box, tip = Box(left + offset, top, 40, 38), "Drag the board to move it."
                ui.button(name, box, partial(self.act, action), label="", icon=icon, key=action, tip=tip)

    def press_ground(self, at: Point, button: int) -> None:
        self._pressed_at = at if self.camera.area.holds(*at) else None
        self._dragged = button != arcade.MOUSE_BUTTON_LEFT

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int) -> None:
        at, start = self.window.to_screen(x, y), self._pressed_at
        self.window.pointer = at
        if start is None:
            self.drag_control(at)
        elif self.camera.adjustable and (self._dragged or math.dist(at, start) > _DRAG_FROM):
            self.camera.pan(at[0] - start[0], at[1] - start[1])
            self._pressed_at, self._dragged = at, True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        start, self._pressed_at = self._pressed_at, None
        if start and not self._dragged:
            self.click(self.camera.to_board(*start))

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        self.camera.zoom_by(_ZOOM_STEP ** max(-2, min(2, scroll_y)), self.window.to_screen(x, y))
