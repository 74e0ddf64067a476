"""Every ant, bee and piece of trash, described from its components."""

from functools import partial
from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.insects import Ant, Insect
from recess.content.definitions.things import Thing
from recess.content.definitions.trash import Trash
from recess.content.gear import Outfitter
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, PLUM, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui
from recess.views.shell.menu import BODY, Menu

_TABS = {"ant": "Ants", "bee": "Bees", "trash": "Trash"}
_GRID = Box(BODY.left, BODY.top + 60, 750, BODY.height - 60)
_COLUMNS = 6
_ROWS = 4
_ENTRY = Box(_GRID.right + 20, BODY.top, BODY.width - _GRID.width - 20, BODY.height)


class _Stat(NamedTuple):
    icon: str
    label: str
    number: int


class AlmanacScreen(Menu):
    heading = "Almanac"
    _kind = "ant"
    _chosen = ""

    def on_show_view(self) -> None:
        self.content_changed()

    def content_changed(self) -> None:
        self._outfitter = Outfitter(self.window.content)

    def paint_body(self, ui: Ui) -> None:
        for index, (kind, name) in enumerate(_TABS.items()):
            box = Box(BODY.left, BODY.top, _GRID.width, 48).cell(index, len(_TABS))
            ui.button(name, box, partial(self._open, kind), color=GOLD if kind == self._kind else PLUM)
        content = self.window.content
        if not content.shown(self._kind):
            ui.canvas.text("A mod hides all of these.", _GRID.x, _GRID.y, 22)
            return
        self._paint_grid(ui)
        thing = content.things(self._kind)[self._chosen]
        sentences = trash_sentences(content, thing) if isinstance(thing, Trash) else thing.abilities()
        if isinstance(thing, Trash) and thing.gear:
            sentences += ["As gear:", *self._outfitter.sentences(self._chosen)]
        _paint_entry(ui, thing, portrait(content, self._kind, self._chosen), sentences)

    def _paint_grid(self, ui: Ui) -> None:
        content = self.window.content
        things = content.things(self._kind)
        ids = self.paged(ui, content.shown(self._kind), _COLUMNS * _ROWS)
        boxes = {id: _GRID.cell(index, _COLUMNS, _ROWS, gap=8) for index, id in enumerate(ids)}
        if self._chosen not in ids:
            self._chosen = ids[0]
        for id, box in boxes.items():
            if ui.points_at(f"{self._kind}.{id}", box):
                self._chosen = id
        for id, box in boxes.items():
            ui.canvas.panel(box, GOLD if id == self._chosen else CREAM, raised=True)
            ui.canvas.picture(portrait(content, self._kind, id), box.x, box.top + 43, 70)
            ui.canvas.text(things[id].name, box.x, box.bottom - 19, 14, INK, room=box.width - 12)
            ui.spot(f"{self._kind}.{id}", box, partial(self._choose, id))

    def _open(self, kind: str) -> None:
        self._kind = kind
        self.page = 0

    def _choose(self, id: str) -> None:
        self._chosen = id


def trash_sentences(content: Content, trash: Trash) -> list[str]:
    subject = [f"Subject: {content.subjects[trash.subject].name}."] if trash.subject else []
    return [*subject, *trash.abilities()]


def _paint_entry(ui: Ui, thing: Thing, picture: str, sentences: list[str]) -> None:
    canvas = ui.canvas
    left = _ENTRY.left + 22
    room = _ENTRY.width - 44
    canvas.panel(_ENTRY, PANEL, corner=16)
    canvas.text(thing.name, _ENTRY.x, _ENTRY.top + 36, 30, GOLD, room=room, outline=True)
    canvas.panel(Box(left, _ENTRY.top + 66, 170, 160), "#a27a60", rim="none")
    canvas.picture(picture, left + 85, _ENTRY.top + 146, 146)
    for index, stat in enumerate(_stats(thing)):
        box = Box(left + 180, _ENTRY.top + 66 + 56 * index, room - 180, 48)
        canvas.panel(box, WELL, rim="none")
        canvas.icon(stat.icon, box.left + 24, box.y, 30)
        canvas.text(stat.label, box.left + 46, box.y, 15, MUTED, align="left", room=66)
        canvas.text(str(stat.number), box.right - 10, box.y, 22, GOLD, align="right", room=44)
    top = ui.prose(thing.description, Box(left, _ENTRY.top + 238, room, 66), 16, MUTED) + 10
    ui.prose(" ".join(sentences), Box(left, top, room, _ENTRY.bottom - top - 14), 18)


def _stats(thing: Thing) -> list[_Stat]:
    stats = []
    if isinstance(thing, Ant):
        stats.append(_Stat("food", "cost", thing.cost))
    if isinstance(thing, Insect):
        stats.append(_Stat("armor", "armor", thing.armor))
    if isinstance(thing, Trash):
        stats.append(_Stat("star", "value", thing.value))
        stats.append(_Stat("eye", "frequency", thing.frequency))
    return stats
