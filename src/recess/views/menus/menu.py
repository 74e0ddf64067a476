"""A full-screen menu: the title picture, dimmed, with a heading, a way back, and pages if it needs them."""

from collections.abc import Sequence
from typing import TypeVar

from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import GOLD
from recess.views.kit.screen import Screen
from recess.views.kit.svg import TITLE
from recess.views.kit.ui import Ui, page_of

T = TypeVar("T")
BODY = Box(60, 104, 1160, 516)
FOOT = Box(60, 640, 1160, 54)
_DUSK = "#50424e"


class Menu(Screen):
    heading = ""
    page = 0

    def paint_body(self, ui: Ui) -> None:
        raise NotImplementedError

    def paint(self, ui: Ui) -> None:
        ui.canvas.backdrop(TITLE, tint=_DUSK)
        ui.canvas.text(self.heading, SCREEN.x, 54, 44, GOLD, room=800, outline=True)
        self.paint_body(ui)
        ui.button("Back", FOOT._replace(width=160), self.back, icon="back")

    def paged(self, ui: Ui, items: Sequence[T], per_page: int) -> Sequence[T]:
        """This page's share of the items; it also draws the page buttons."""
        shown, self.page, pages = page_of(items, self.page, per_page)
        ui.pager(Box.around(FOOT.x, FOOT.y, 220, FOOT.height), self.page, pages, self._turn)
        return shown

    def act(self, action: str) -> None:
        if action in ("page-back", "page-on"):
            self._turn(1 if action == "page-on" else -1)
        else:
            super().act(action)

    def on_mouse_scroll(self, x: int, y: int, scroll_x: float, scroll_y: float) -> None:
        if abs(scroll_y) >= 1:
            self._turn(-1 if scroll_y > 0 else 1)

    def _turn(self, pages: int) -> None:
        self.page += pages
