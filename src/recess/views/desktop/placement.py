"""How large the window opens. A point is a pixel at 100%, and two at 200%."""

from typing import NamedTuple

from recess.views.kit.geometry import SCREEN

Size = tuple[int, int]

_USUAL = (int(SCREEN.width), int(SCREEN.height))
_SMALLEST = (960, 540)
_POINTS_FOR_BORDERS = 16
_POINTS_FOR_BARS = 110
"""Half above the window and half below: for a title bar under a menu bar, and for a taskbar."""


class Monitor(NamedTuple):
    """In the units in which the system sizes windows."""

    left: int
    top: int
    width: int
    height: int
    units_a_point: float

    def opening_size(self, remembered_points: Size | None) -> Size:
        if remembered_points is None:
            return self._shrunk_to_fit(_USUAL)
        width, height = remembered_points
        least_width, least_height = self.smallest_size()
        room_across, room_down = self._room()
        return (
            max(least_width, self._units(min(width, room_across))),
            max(least_height, self._units(min(height, room_down))),
        )

    def smallest_size(self) -> Size:
        return self._shrunk_to_fit(_SMALLEST)

    def corner_to_centre(self, size: Size) -> tuple[int, int]:
        width, height = size
        return self.left + (self.width - width) // 2, self.top + (self.height - height) // 2

    def _room(self) -> tuple[float, float]:
        across = self.width / self.units_a_point - _POINTS_FOR_BORDERS
        down = self.height / self.units_a_point - _POINTS_FOR_BARS
        return across, down

    def _shrunk_to_fit(self, points: Size) -> Size:
        width, height = points
        room_across, room_down = self._room()
        share = min(1, room_across / width, room_down / height)
        return self._units(width * share), self._units(height * share)

    def _units(self, points: float) -> int:
        return max(1, round(points * self.units_a_point))
