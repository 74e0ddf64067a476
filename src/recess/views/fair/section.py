"""A titled part of the evening's page."""

from collections.abc import Sequence
from typing import TypeVar

from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.paging import page_of
from recess.views.kit.palette import GOLD, NIGHT
from recess.views.kit.ui import Ui

T = TypeVar("T")


class Section:
    """It has pages of its own if it needs them."""

    def __init__(self, box: Box, title: str) -> None:
        self.inside = Box(box.left + 10, box.top + 46, box.width - 20, box.height - 56)
        self._box = box
        self._title = title
        self._page = 0

    def paint(self, canvas: Canvas) -> None:
        box = self._box
        canvas.panel(box, NIGHT, rim="none", corner=16, opacity=0.45)
        canvas.text(self._title, box.left + 16, box.top + 24, 22, GOLD, align="left", outline=True)

    def paged(self, ui: Ui, items: Sequence[T], per_page: int) -> Sequence[T]:
        """This page's share of the items; it also draws the button that turns the page."""
        page = page_of(items, self._page, per_page)
        if page.pages > 1:
            button = Box(self._box.right - 102, self._box.top + 6, 92, 36)
            ui.button(
                f"More: {self._title}", button, self._turn, label=f"{page.number + 1} / {page.pages}", icon="next"
            )
        return page.items

    def _turn(self) -> None:
        self._page += 1
