"""The Almanac's tabs and cards, from which an entry is chosen."""

from functools import partial

from recess.content.gear import Outfitter
from recess.views.almanac.entries import entry_picture, entry_sentences
from recess.views.almanac.panel import paint_entry
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, PLUM
from recess.views.kit.ui import Ui
from recess.views.shell.menu import BODY, FOOT, Menu

_TABS = {
    "ant": "Ants",
    "bee": "Bees",
    "trash": "Trash",
    "sticker": "Stickers",
    "day-rule": "Days",
    "pupil": "Pupils",
    "status": "Statuses",
    "ground": "Ground",
}
_IN_A_PROJECT = ("ant", "trash", "sticker", "pupil")
_GRID = Box(BODY.left, BODY.top + 60, 750, BODY.height - 60)
_COLUMNS = 6
_ROWS = 4


class AlmanacScreen(Menu):
    heading = "Almanac"
    _kind = "ant"
    _chosen = ""
    _entry_page = 0
    """An entry may be too long for one."""

    def on_show_view(self) -> None:
        self.content_changed()

    def content_changed(self) -> None:
        self._outfitter = Outfitter(self.window.content)
        self._winners = {title for project in self.window.profile.shelf.wins for title in project.titles}

    def paint_body(self, ui: Ui) -> None:
        for index, (kind, name) in enumerate(_TABS.items()):
            box = BODY._replace(height=48).cell(index, len(_TABS))
            ui.button(name, box, partial(self._open, kind), color=GOLD if kind == self._kind else PLUM)
        content = self.window.content
        if not content.shown(self._kind):
            ui.label("A mod hides all of these.", _GRID.x, _GRID.y, 22, room=_GRID.width)
            return
        self._paint_grid(ui)
        if self._kind in _IN_A_PROJECT:
            won = sum(f"{self._kind}.{id}" in self._winners for id in content.shown(self._kind))
            words = f"In a winning week: {won} of {len(content.shown(self._kind))}"
            ui.canvas.icon("award", _GRID.left + 196, FOOT.y, 30)
            ui.label(words, _GRID.left + 216, FOOT.y, 16, CREAM, align="left", room=240)
        thing = content.definitions[self._kind][self._chosen]
        picture = entry_picture(content, self._kind, self._chosen)
        sentences = entry_sentences(content, self._outfitter, self._kind, self._chosen)
        paint_entry(ui, thing, picture, sentences, self._entry_page)

    def _paint_grid(self, ui: Ui) -> None:
        content = self.window.content
        things = content.definitions[self._kind]
        mods_first = sorted(content.shown(self._kind), key=lambda id: not content.mod_index.defined_in(self._kind, id))
        ids = self.paged(ui, mods_first, _COLUMNS * _ROWS)
        boxes = {id: _GRID.cell(index, _COLUMNS, _ROWS, gap=8) for index, id in enumerate(ids)}
        if self._chosen not in ids:
            self._choose(ids[0])
        for id, box in boxes.items():
            if id != self._chosen and ui.points_at(f"{self._kind}.{id}", box):
                self._choose(id)
        for id, box in boxes.items():
            ui.canvas.panel(box, GOLD if id == self._chosen else CREAM, raised=True)
            ui.canvas.picture(
                entry_picture(content, self._kind, id), box.x, box.top + 43, 100 if self._kind == "ground" else 70
            )
            ui.label(things[id].name, box.x, box.bottom - 19, 14, INK, room=box.width - 12)
            if f"{self._kind}.{id}" in self._winners:
                ui.canvas.icon("award", box.right - 18, box.top + 20, 30)
            ui.spot(f"{self._kind}.{id}", box, partial(self._choose, id))

    def _open(self, kind: str) -> None:
        self._kind = kind
        self.page = 0

    def _choose(self, id: str) -> None:
        """Choosing it again turns its page."""
        self._entry_page = self._entry_page + 1 if id == self._chosen else 0
        self._chosen = id
