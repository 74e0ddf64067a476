"""Every ant, bee, piece of trash, twist, status and ground, described from its keys."""

from functools import partial
from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.base import Definition
from recess.content.definitions.insects import Ant, Insect
from recess.content.definitions.statuses import Status
from recess.content.definitions.terrain import Ground
from recess.content.definitions.trash import Trash
from recess.content.definitions.years.twists import Sticker, Twist
from recess.content.gear import Outfitter
from recess.content.words.patches import explained, glossary, status_sentences
from recess.content.words.states import gear_sentences
from recess.content.words.twists import twist_sentences
from recess.views.kit.emblems import ground_picture, status_picture, twist_picture
from recess.views.kit.fonts import LINE_HEIGHT, wrapped
from recess.views.kit.geometry import Box
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, PLUM, SAND, WELL
from recess.views.kit.portraits import portrait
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
_ENTRY = Box(_GRID.right + 20, _GRID.top, BODY.width - _GRID.width - 20, BODY.height + 14)
_PAGE = Box(_ENTRY.left + 22, _ENTRY.top + 66, _ENTRY.width - 44, _ENTRY.height - 80)
_SMALLEST_TEXT = 14
_SENTENCE_COLORS = (CREAM, SAND)
"""They alternate, so that each sentence can be told from the next."""


class _Stat(NamedTuple):
    icon: str
    label: str
    number: int | None = None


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
            ui.canvas.text("A mod hides all of these.", _GRID.x, _GRID.y, 22)
            return
        self._paint_grid(ui)
        if self._kind in _IN_A_PROJECT:
            won = sum(f"{self._kind}.{id}" in self._winners for id in content.shown(self._kind))
            words = f"In a winning week: {won} of {len(content.shown(self._kind))}"
            ui.canvas.icon("award", _GRID.left + 196, FOOT.y, 30)
            ui.canvas.text(words, _GRID.left + 216, FOOT.y, 16, CREAM, align="left", room=240)
        thing = content.definitions[self._kind][self._chosen]
        _paint_entry(ui, thing, self._picture(self._chosen), self._sentences(thing), self._entry_page)

    def _picture(self, id: str) -> str:
        content = self.window.content
        thing = content.definitions[self._kind][id]
        if isinstance(thing, Twist):
            return twist_picture(content, thing)
        if self._kind == "status":
            return status_picture(content, id)
        return ground_picture(content, id) if self._kind == "ground" else portrait(content, self._kind, id)

    def _sentences(self, thing: Definition) -> list[str]:
        content = self.window.content
        if isinstance(thing, Trash):
            sentences = trash_sentences(content, thing)
            if thing.gear or thing.on:
                sentences += ["As gear:", *gear_sentences(content, self._outfitter, self._chosen)]
            return sentences
        if isinstance(thing, Twist):
            return twist_sentences(content, thing)
        if isinstance(thing, Status):
            return [*status_sentences(thing, content), *glossary(content, thing)]
        if isinstance(thing, Ground):
            return [*thing.abilities(), *glossary(content, thing)]
        assert isinstance(thing, Insect)
        return explained(content, thing)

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
            ui.canvas.picture(self._picture(id), box.x, box.top + 43, 100 if self._kind == "ground" else 70)
            ui.canvas.text(things[id].name, box.x, box.bottom - 19, 14, INK, room=box.width - 12)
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


def trash_sentences(content: Content, trash: Trash) -> list[str]:
    subject = [f"Subject: {content.subjects[trash.subject].name}."] if trash.subject else []
    return [*subject, *trash.abilities()]


def _paint_entry(ui: Ui, thing: Definition, picture: str, sentences: list[str], page_number: int) -> None:
    """Where there is much to say, the picture makes way for it."""
    canvas = ui.canvas
    canvas.panel(_ENTRY, PANEL, corner=16)
    canvas.text(thing.name, _ENTRY.x, _ENTRY.top + 36, 30, GOLD, room=_PAGE.width, outline=True)
    words = sum(ui.height_of(text, 16, _PAGE.width) for text in (thing.description, *sentences))
    is_wordy = words > _PAGE.height - 186
    stats = _stats(thing)
    height = 76 if is_wordy else 160
    frame = Box(_PAGE.left, _PAGE.top, 170 if stats else _PAGE.width, height)
    canvas.panel(frame, "#a27a60", rim="none")
    canvas.picture(picture, frame.x, frame.y, (height - 14) * (1.8 if isinstance(thing, Ground) else 1))
    for index, stat in enumerate(stats):
        box = Box(_PAGE.left + 180, _PAGE.top, _PAGE.width - 180, min(height, 102)).cell(index, 1, 2, gap=6)
        canvas.panel(box, WELL, rim="none")
        canvas.icon(stat.icon, box.left + 24, box.y, 30)
        if stat.number is None:
            canvas.text(stat.label, box.left + 46, box.y, 17, GOLD, align="left", room=box.width - 54)
        else:
            canvas.text(stat.label, box.left + 46, box.y, 15, MUTED, align="left", room=66)
            canvas.text(str(stat.number), box.right - 10, box.y, 22, GOLD, align="right", room=44)
    top = ui.prose(thing.description, _PAGE._replace(top=frame.bottom + 12, height=66), 16, MUTED) + 8
    _paint_sentences(ui, sentences, _PAGE._replace(top=top, height=_PAGE.bottom - top), page_number)


def _paint_sentences(ui: Ui, sentences: list[str], box: Box, page_number: int) -> None:
    """Each on lines of its own, as large as lets them fit. At the smallest size they run on to further pages."""
    for size in range(round(18 * ui.text_scale), _SMALLEST_TEXT - 1, -1):
        lines = [
            (line, _SENTENCE_COLORS[index % 2])
            for index, sentence in enumerate(sentences)
            for line in wrapped(sentence, size, box.width)
        ]
        step = size * LINE_HEIGHT
        fitting = int(box.height / step)
        if len(lines) <= fitting:
            break
    page = page_of(lines, page_number, fitting if len(lines) <= fitting else fitting - 1)
    for index, (line, color) in enumerate(page.items):
        ui.canvas.text(line, box.left, box.top + (index + 0.5) * step, size, color, align="left", room=box.width + 4)
    if page.pages > 1:
        more = f"Page {page.number + 1} of {page.pages}: press its card for more"
        ui.canvas.text(more, box.x, box.bottom - 4, 14, GOLD, room=box.width)


def _stats(thing: Definition) -> list[_Stat]:
    stats = []
    if isinstance(thing, Ant):
        stats.append(_Stat("food", "cost", thing.cost))
    if isinstance(thing, Insect) and not thing.has("trick"):
        stats.append(_Stat("armor", "armor", thing.armor))
    if isinstance(thing, Trash):
        stats.append(_Stat("digest", "a snack") if thing.is_eaten else _Stat("star", "value", thing.value))
        stats.append(_Stat("eye", _rarity(thing.frequency)))
    if isinstance(thing, Sticker):
        stats.append(_Stat("money", "price", thing.price))
    return stats


def _rarity(frequency: int) -> str:
    least = {"very common": 20, "common": 8, "uncommon": 4}
    return next((words for words in least if frequency >= least[words]), "rare")
