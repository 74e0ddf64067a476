"""The trash in the yard as a list: what each piece is worth, and what it does as gear."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from recess.state.yard import LitterState
from recess.views.kit.geometry import Box
from recess.views.kit.paging import cut_short
from recess.views.kit.palette import CREAM, GOLD, INK, LIME, MUTED, WELL
from recess.views.kit.ui import Ui
from recess.views.yard.guide import TrashGuide
from recess.views.yard.layout import Cell, cell_of
from recess.views.yard.worth import worth_of

_LOWEST_ROW = 17
_HIGHEST_ROW = 32
_MARGIN = 4


class Row(NamedTuple):
    trash: LitterState
    box: Box

    @property
    def cell(self) -> Cell:
        return cell_of(self.trash)

    @property
    def name(self) -> str:
        return "Trash at {} {}".format(*self.cell)


class TrashList:
    """It holds for one state. The dearest come first, and heaps are left out."""

    def __init__(self, litter: list[LitterState], area: Box) -> None:
        known = sorted(
            (trash for trash in litter if trash["kind"]), key=lambda trash: (trash["eaten"], -worth_of(trash))
        )
        inside = area.grown(-_MARGIN)
        height = min(_HIGHEST_ROW, max(_LOWEST_ROW, inside.height / max(1, len(known))))
        shown, left_out = cut_short(known, int(inside.height / _LOWEST_ROW))
        self._area = area
        self._rows = [
            Row(trash, inside._replace(top=inside.top + index * height, height=height))
            for index, trash in enumerate(shown)
        ]
        self._left_out = left_out
        self._last_line = inside._replace(top=inside.top + len(shown) * height, height=height)

    def pointed_row(self, ui: Ui) -> Row | None:
        return next((row for row in self._rows if ui.points_at(row.name, row.box)), None)

    def paint(self, ui: Ui, guide: TrashGuide, pointed: Cell | None, walk_to: Callable[[Cell], None]) -> None:
        """The last line counts the pieces without a row, or shows the one of them that is pointed at."""
        ui.canvas.panel(self._area, WELL, rim="none")
        for row in self._rows:
            _paint_row(ui, guide, row, is_lit=row.cell == pointed)
            ui.spot(row.name, row.box, partial(walk_to, row.cell))
        if guest := next((trash for trash in self._left_out if cell_of(trash) == pointed), None):
            _paint_row(ui, guide, Row(guest, self._last_line), is_lit=True)
        elif self._left_out:
            ui.canvas.text(f"and {len(self._left_out)} more", *self._last_line.centre, 13, MUTED)
        elif not self._rows:
            ui.canvas.text("No trash in sight.", *self._area.centre, 17, MUTED)


def _paint_row(ui: Ui, guide: TrashGuide, row: Row, *, is_lit: bool) -> None:
    canvas = ui.canvas
    box = row.box
    kind = row.trash["kind"]
    assert kind, "a heap has no row"
    size = max(13, min(15 * ui.text_scale, box.height * 0.66))
    if is_lit:
        canvas.panel(box, GOLD, rim="none", corner=8)
    canvas.picture(guide.picture(kind), box.left + 18, box.y, box.height)
    worth, color = ("eat", LIME) if row.trash["eaten"] else (str(worth_of(row.trash)), GOLD)
    canvas.text(worth, box.left + 50, box.y, size, INK if is_lit else color, room=28)
    guide.paint_gear_badge(canvas, kind, box.left + 79, box.y, min(24, box.height))
    words = guide.summary(kind)
    canvas.text(words, box.left + 96, box.y, size, INK if is_lit else CREAM, align="left", room=box.width - 100)
