"""The spare trash at the workbench."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from recess.content.catalog import Content
from recess.views.fair.section import Section
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.fonts import wrapped
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PLUM, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_COLUMNS = 3
_ROW_HEIGHT = 78


class Tray:
    """A piece keeps its place for the whole evening, so that nothing moves under the mouse."""

    def __init__(self, content: Content, box: Box) -> None:
        self._content = content
        self._section = Section(box, "1. Pick trash")
        self._places: list[str] = []
        self._counts = Counter[str]()

    def fill(self, stash: Sequence[str]) -> None:
        self._counts = Counter(stash)
        self._places += [item for item in self._counts if item not in self._places]

    def paint(
        self, ui: Ui, held: str | None, is_of_use: Callable[[str], bool], hold: Callable[[str], None]
    ) -> str | None:
        """Returns the piece that the player points at."""
        inside = self._section.inside
        rows = int(inside.height // _ROW_HEIGHT)
        pointed = None
        self._section.paint(ui.canvas)
        for index, item in enumerate(self._section.paged(ui, self._places, _COLUMNS * rows)):
            box = inside.cell(index, _COLUMNS, rows, gap=6)
            if not self._counts[item]:
                ui.canvas.panel(box, WELL, rim="none", opacity=0.6)
                continue
            paper = CREAM if is_of_use(item) else PLUM
            self._paint_item(ui.canvas, item, box, GOLD if item == held else paper)
            if ui.spot(f"Trash {item}", box, partial(hold, item)):
                pointed = item
        if not self._places:
            ui.prose("No spare trash. Click gear on an ant to take it off.", inside, 17, MUTED, "center")
        return pointed

    def _paint_item(self, canvas: Canvas, item: str, box: Box, paper: str) -> None:
        canvas.panel(box, paper, raised=True)
        canvas.picture(portrait(self._content, "trash", item), box.x, box.top + (box.height - 30) / 2, box.height - 38)
        color = CREAM if paper == PLUM else INK
        lines = wrapped(self._content.trash[item].name, 12, box.width - 12)
        if len(lines) > 2:  # Its id is the short form, and the panel has the whole name.
            lines = wrapped(item.replace("-", " "), 12, box.width - 12)
        first, *rest = lines or ("",)
        if rest:
            canvas.text(first, box.x, box.bottom - 28, 12, color, room=box.width - 8)
            canvas.text(" ".join(rest), box.x, box.bottom - 15, 12, color, room=box.width - 8)
        else:
            canvas.text(first, box.x, box.bottom - 21, 12, color, room=box.width - 8)
        if self._counts[item] > 1:
            badge(canvas, str(self._counts[item]), box.right - 14, box.top + 14, 13, GOLD)
