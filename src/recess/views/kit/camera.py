"""Pan and zoom: which part of a board is shown in an area of the screen."""

from arcade.math import clamp

from recess.views.kit.geometry import Box, Point

_CLOSEST = 1.5


class BoardCamera:
    def __init__(self, area: Box, board: Box, *, readable: float, farthest: float, largest_fit: float = 1.0) -> None:
        """It starts on the whole board, unless that would be smaller than `readable`."""
        self.area = area
        fit = min(area.width / board.width, area.height / board.height, largest_fit)
        self._farthest = max(fit, farthest)
        self.zoom = max(fit, readable)
        self.adjustable = fit < 0.9
        # At its farthest the camera must still see only painted ground.
        width = max(board.width, area.width / self._farthest)
        height = max(board.height, area.height / self._farthest)
        self.bounds = Box(board.x - width / 2, board.top, width, height)
        self._centre_on(self.bounds.left, self.bounds.top)

    def to_screen(self, x: float, y: float) -> Point:
        return self.area.left + (x - self.view.left) * self.zoom, self.area.top + (y - self.view.top) * self.zoom

    def box_on_screen(self, box: Box) -> Box:
        return Box(*self.to_screen(box.left, box.top), box.width * self.zoom, box.height * self.zoom)

    def to_board(self, x: float, y: float) -> Point:
        return self.view.left + (x - self.area.left) / self.zoom, self.view.top + (y - self.area.top) / self.zoom

    def board_point(self, on_screen: Point | None) -> Point | None:
        """What is under the pointer, if that is over the board."""
        if on_screen is None or not self.area.holds(*on_screen):
            return None
        return self.to_board(*on_screen)

    def pan(self, right: float, down: float) -> None:
        self._centre_on(self.view.x - right / self.zoom, self.view.y - down / self.zoom)

    def zoom_by(self, factor: float, at: Point | None = None) -> None:
        """What is under a point of the screen stays there."""
        if not self.adjustable:
            return
        at = at or (self.area.x, self.area.y)
        x, y = self.to_board(*at)
        self.zoom = clamp(self.zoom * factor, self._farthest, _CLOSEST)
        self._centre_on(x - (at[0] - self.area.x) / self.zoom, y - (at[1] - self.area.y) / self.zoom)

    def reveal(self, x: float, y: float) -> None:
        """Pan as little as it takes to have a point of the board well inside the view."""
        across = self.view.width / 4
        down = self.view.height / 4
        self._centre_on(clamp(self.view.x, x - across, x + across), clamp(self.view.y, y - down, y + down))

    def _centre_on(self, x: float, y: float) -> None:
        width = self.area.width / self.zoom
        height = self.area.height / self.zoom
        left = clamp(x - width / 2, self.bounds.left, self.bounds.right - width)
        top = clamp(y - height / 2, self.bounds.top, self.bounds.bottom - height)
        self.view: Box = Box(left, top, width, height)
