"""A screen with a board that can be panned, zoomed and clicked."""

import math
from abc import abstractmethod
from functools import partial

import arcade
from arcade.math import clamp

from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import ARROWS, Box, Point
from recess.views.kit.keys import CARD_ACTIONS
from recess.views.kit.ui import Ui
from recess.views.shell.screen import Screen

_ZOOM_STEP = 1.25
_DRAG_FROM = 10


class BoardScreen(Screen):
    camera: BoardCamera
    _pressed_at: Point | None = None
    _dragged = False

    @abstractmethod
    def command(self, action: str) -> bool:
        """Handle a key that means the same in every world, and say whether it was one."""

    @abstractmethod
    def act_on_board(self, action: str) -> None:
        """Handle any other key."""

    @abstractmethod
    def click(self, at: Point) -> None:
        """At a point of the board."""

    @abstractmethod
    def drag_control(self, at: Point) -> None:
        """The mouse was dragged, and not from the board."""

    def act(self, action: str) -> None:
        """The arrows belong to the board, so only the next-button key leads to the controls."""
        if action == "zoom-in":
            self.camera.zoom_by(_ZOOM_STEP)
        elif action == "zoom-out":
            self.camera.zoom_by(1 / _ZOOM_STEP)
        elif action == "next-button" or (action == "confirm" and self.focus):
            self.work_controls(action)
        elif not self.command(action):
            if action in ARROWS or action in CARD_ACTIONS:
                self.focus = None
            self.act_on_board(action)

    def paint_zoom(self, ui: Ui) -> None:
        if not self.camera.adjustable:
            return
        minus = Box(self.camera.area.left + 8, self.camera.area.bottom - 46, 40, 38)
        plus = minus._replace(left=minus.right + 4)
        tip = "Drag the board to move it."
        ui.button("Zoom out", minus, partial(self.act, "zoom-out"), label="", icon="minus", key="zoom-out", tip=tip)
        ui.button("Zoom in", plus, partial(self.act, "zoom-in"), label="", icon="plus", key="zoom-in", tip=tip)

    def press_ground(self, at: Point, button: int) -> None:
        self._pressed_at = at if self.camera.area.holds(*at) else None
        self._dragged = button != arcade.MOUSE_BUTTON_LEFT

    def on_mouse_drag(self, x: int, y: int, dx: int, dy: int, _buttons: int, _modifiers: int) -> None:
        at = self.window.to_screen(x, y)
        self.window.pointer = at
        start = self._pressed_at
        if start is None:
            self.drag_control(at)
        elif self.camera.adjustable and (self._dragged or math.dist(at, start) > _DRAG_FROM):
            self.camera.pan(at[0] - start[0], at[1] - start[1])
            self._pressed_at = at
            self._dragged = True

    def on_mouse_release(self, x: int, y: int, button: int, modifiers: int) -> None:
        start = self._pressed_at
        self._pressed_at = None
        if start and not self._dragged:
            self.click(self.camera.to_board(*start))

    def on_hide_view(self) -> None:
        super().on_hide_view()
        self._pressed_at = None  # Its release goes to the dialog, and the next one here would be taken for it.

    def scroll(self, at: Point, clicks: float) -> None:
        self.camera.zoom_by(_ZOOM_STEP ** clamp(clicks, -2, 2), at)
