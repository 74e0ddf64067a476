"""A full-screen menu: the title picture, dimmed, with a heading, a way back, and pages if it needs them."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import TypeVar

from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.keys import PAGE_TURNS
from recess.views.kit.paging import page_of
from recess.views.kit.palette import GOLD
from recess.views.kit.ui import Ui
from recess.views.shell.screen import Screen

T = TypeVar("T")
BODY = Box(60, 104, 1160, 516)
FOOT = Box(60, 640, 1160, 54)
STEPPERS = Box(SCREEN.x - 310, BODY.top + 20, 620, 460)
_SWIPE_SECONDS = 0.4
_DUSK = "#50424e"


class Menu(Screen):
    heading = ""
    page = 0
    _scrolled = 0.0
    _swipe_ends = 0.0

    @abstractmethod
    def paint_body(self, ui: Ui) -> None: ...

    def paint(self, ui: Ui) -> None:
        ui.canvas.backdrop(self.window.menu_backdrop(), tint=_DUSK)
        ui.canvas.text(self.heading, SCREEN.x, 54, 44, GOLD, room=800, outline=True)
        self.paint_body(ui)
        ui.button("Back", FOOT._replace(width=160), self.back, icon="back")

    def paged(self, ui: Ui, items: Sequence[T], per_page: int) -> Sequence[T]:
        """This page's share of the items; it also draws the page buttons."""
        page = page_of(items, self.page, per_page)
        self.page = page.number
        ui.pager(Box.around(FOOT.x, FOOT.y, 220, FOOT.height), page.number, page.pages, self._turn)
        return page.items

    def act(self, action: str) -> None:
        if action in PAGE_TURNS:
            self._turn(PAGE_TURNS[action])
        else:
            super().act(action)

    def scroll(self, at: Point, clicks: float) -> None:
        """A touchpad's fractions add up to a page, and the rest of that swipe is let go by."""
        is_touchpad = clicks % 1 != 0
        if is_touchpad and self.age < self._swipe_ends:
            return
        self._scrolled += clicks
        if abs(self._scrolled) >= 1 or (not is_touchpad and clicks):
            self._turn(-1 if clicks > 0 else 1)
            self._scrolled = 0
            self._swipe_ends = self.age + _SWIPE_SECONDS

    def _turn(self, pages: int) -> None:
        self.page += pages


def corner_button(width: float) -> Box:
    """At the foot, opposite the way back."""
    return FOOT._replace(left=FOOT.right - width, width=width)
