"""The evening's page: trash on the left, the colony in the middle, and an ant before and after on the right."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from recess.content.definitions.things import Ant
from recess.game import IllegalMove, Json
from recess.views.fair.pieces import paint_numbers, paint_onward, paint_tonight
from recess.views.kit.decorations import badge
from recess.views.kit.fonts import wrapped
from recess.views.kit.geometry import Box, hump
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LIME, MUTED, NIGHT, PANEL, PLUM, SAND, WELL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.fair.screen import FairScreen

T = TypeVar("T")
_STASH, _COLONY, _PREVIEW = Box(20, 78, 300, 540), Box(332, 78, 560, 540), Box(904, 78, 356, 540)


class WorkbenchPage:
    def __init__(self, screen: FairScreen) -> None:
        self._screen = screen
        self.held: str | None = None
        self._pages = Counter[str]()
        self._item: str | None = None
        self._ant: Json | None = None
        """The last that the player pointed at, as is the item."""

    def position_changed(self) -> None:
        state = self._screen.state
        self._legal = set(self._screen.game.moves())
        self.held = self.held if self.held in state["stash"] else None
        self._ant = next((ant for ant in state["ants"] if self._ant and ant["kind"] == self._ant["kind"]), None)
        self._refusals: dict[str, str] = {}

    def paint(self, ui: Ui) -> None:
        ui.canvas.backdrop(part("scenery/bedroom"))
        self._item = self.held
        self._paint_stash(ui)
        self._paint_colony(ui)
        ui.canvas.panel(_PREVIEW, PANEL, corner=16, opacity=0.88)
        self._paint_preview(ui)
        paint_tonight(self._screen, ui)
        paint_onward(self._screen, ui, "Let them come", "night")

    def _paint_stash(self, ui: Ui) -> None:
        canvas, screen, counts = ui.canvas, self._screen, Counter[str](self._screen.state["stash"])
        items = self._panel(ui, _STASH, "1. Pick trash", list(counts), 15)
        if not counts:
            ui.prose("No spare trash. Click gear on an ant to take it off.", _inside(_STASH), 17, MUTED, "center")
        for index, id in enumerate(items):
            box, item = _inside(_STASH).cell(index, 3, 5, gap=6), screen.content.trash[id]
            useful = any(f"fit {id} {ant['kind']}" in self._legal for ant in screen.state["ants"])
            canvas.panel(box, GOLD if id == self.held else CREAM if useful else PLUM, raised=True)
            canvas.picture(portrait(screen.content, "trash", id), box.x, box.top + 29, 48)
            first, *rest = wrapped(item.name, 12, box.width - 12) or ("",)
            for line, y in ((first, box.bottom - (29 if rest else 22)), (" ".join(rest), box.bottom - 16)):
                canvas.text(line, box.x, y, 12, INK if useful or id == self.held else CREAM, room=box.width - 8)
            if counts[id] > 1:
                badge(canvas, str(counts[id]), box.right - 14, box.top + 14, 13, GOLD)
            if ui.spot(f"Trash {id}", box, partial(self._hold, id)):
                self._item, self._ant = id, None

    def _paint_colony(self, ui: Ui) -> None:
        canvas, screen = ui.canvas, self._screen
        members = self._panel(ui, _COLONY, "2. Fit it to a kind of ant", screen.state["ants"], 8)
        for index, member in enumerate(members):
            card, kind, ant = _inside(_COLONY).cell(index, 4, 2, gap=8), member["kind"], screen.geared(member)
            fits, face = f"fit {self._item} {kind}" in self._legal, card._replace(height=card.height - 62)
            canvas.panel(card, CREAM, rim=GOLD if fits else INK, raised=True)
            grown = 1 + 0.25 * hump(screen.timeline.motion("fitted", screen.state["ants"].index(member)))
            canvas.figure(picture_of(screen.content, ant.portrait), card.x, card.top + 112, 116, scale=(grown, grown))
            canvas.text(ant.name, card.x, card.top + 128, 17, INK, room=card.width - 12)
            paint_numbers(canvas, ant, card.x, card.top + 152, 17, (INK, INK))
            if ui.spot(f"Ant {kind}", face, partial(self._fit, kind)):
                self._ant = member
            self._paint_slots(ui, member, Box(card.left + 8, card.bottom - 60, card.width - 16, 48))
            if self._item and not fits:
                canvas.panel(card, NIGHT, rim="none", opacity=0.45)

    def _paint_slots(self, ui: Ui, member: Json, row: Box) -> None:
        screen, slots = self._screen, self._screen.level.slots
        for slot in range(slots):
            box = row.cell(slot, slots, gap=4)
            ui.canvas.panel(box, SAND, rim="none", corner=10)
            if slot >= len(member["gear"]):
                ui.canvas.icon("wrench", box.x, box.y, 24, opacity=0.3)
                if ui.pointer:  # For the keys, the ant above is control enough.
                    ui.spot(f"Slot {slot} of {member['kind']}", box, partial(self._fit, member["kind"]))
                    self._ant = member if box.holds(*ui.pointer) else self._ant
                continue
            id = member["gear"][slot]
            move = f"unfit {id} {member['kind']}"
            ui.canvas.picture(portrait(screen.content, "trash", id), box.x, box.y, min(42, box.width))
            if ui.spot(move, box, partial(screen.attempt, move)):
                ui.tip(box, screen.content.trash[id].name, [*screen.outfitter.sentences(id), "Click to take it off."])

    def _paint_preview(self, ui: Ui) -> None:
        screen, id, area = self._screen, self._item, _inside(_PREVIEW)
        takers = (ant for ant in screen.state["ants"] if f"fit {id} {ant['kind']}" in self._legal)
        member = self._ant or next(takers, None)
        title = screen.content.trash[id].name if id else screen.geared(member).name if member else "Gear"
        ui.canvas.text(title, _PREVIEW.x, _PREVIEW.top + 28, 24, GOLD, room=area.width)
        if id is None and member is None:
            words = "Gear changes every ant of that kind, for as long as it stays on. You can refit each evening."
            ui.prose(words, area, 18, CREAM, "center")
            return
        top = area.top
        if id:
            top = ui.prose(screen.content.trash[id].description, area._replace(height=44), 15, MUTED, "center") + 6
        refusal = id and self._refusal(id, member or screen.state["ants"][0])
        if member:
            before = screen.geared(member)
            after = screen.geared(member, id) if id and not refusal else None
            top = self._paint_ants(ui, before, after, top)
            new, old = (after or before).abilities(), before.abilities()
            lines = [(line, CREAM if line in old else GOLD) for line in new]
            lines += [(f"Was: {line}", MUTED) for line in old if line not in new]
            lines += [("It changes nothing that this ant does.", CORAL)] * bool(after and _alike(before, after))
        else:
            lines = [(line, CREAM) for line in screen.outfitter.sentences(id or "")]
        for line, color in [*[(refusal or "", CORAL)] * bool(refusal), *lines]:
            top = ui.prose(line, Box(area.left, top, area.width, min(90, area.bottom + 30 - top)), 16, color) + 5

    def _paint_ants(self, ui: Ui, before: Ant, after: Ant | None, top: float) -> float:
        """Returns where they end."""
        canvas, box = ui.canvas, Box(_PREVIEW.left + 14, top, _PREVIEW.width - 28, 186)
        canvas.panel(box, WELL, rim="none")
        shown = (
            [(before, box.x - 88, f"{before.name} before"), (after, box.x + 88, "after")]
            if after
            else [(before, box.x, "")]
        )
        for ant, x, caption in shown:
            canvas.picture(picture_of(self._screen.content, ant.portrait), x, top + 88, 120)
            canvas.text(caption, x, top + 16, 15, MUTED, room=150)
            colors = (_verdict(before.cost - ant.cost), _verdict(ant.armor - before.armor))
            paint_numbers(canvas, ant, x, top + 164, 21, colors)
        if after:
            canvas.icon("next", box.x, top + 92, 34)
        return box.bottom + 10

    def _panel(self, ui: Ui, box: Box, title: str, items: list[T], per_page: int) -> Sequence[T]:
        """Returns this page's share of the items."""
        ui.canvas.panel(box, NIGHT, rim="none", corner=16, opacity=0.45)
        ui.canvas.text(title, box.left + 18, box.top + 28, 22, GOLD, align="left", outline=True)
        shown, page, pages = page_of(items, self._pages[title], per_page)
        if pages > 1:
            more, turn = Box(box.right - 104, box.top + 10, 92, 36), partial(self._pages.update, [title])
            ui.button(f"More: {title}", more, turn, label=f"{page + 1} / {pages}", icon="next")
        return shown

    def _refusal(self, id: str, member: Json) -> str:
        """The rules' own reason, from trying it on a clone."""
        move = f"fit {id} {member['kind']}"
        if move not in self._legal and move not in self._refusals:
            try:
                self._screen.game.clone().apply(move)
            except IllegalMove as refusal:
                self._refusals[move] = str(refusal)
        return self._refusals.get(move, "")

    def _hold(self, id: str) -> None:
        self.held = None if id == self.held else id
        takers = [ant["kind"] for ant in self._screen.state["ants"] if f"fit {self.held} {ant['kind']}" in self._legal]
        self._screen.focus = f"Ant {takers[0]}" if takers else self._screen.focus

    def _fit(self, kind: str) -> None:
        if self.held is None:
            self._screen.refuse("Pick a piece of trash first.")
        elif self._screen.attempt(f"fit {self.held} {kind}"):
            self.held = None


def _inside(panel: Box) -> Box:
    return Box(panel.left + 14, panel.top + 54, panel.width - 28, panel.height - 68)


def _verdict(gain: int) -> str:
    return LIME if gain > 0 else CORAL if gain < 0 else CREAM


def _alike(one: Ant, other: Ant) -> bool:
    return (one.traits, one.armor) == (other.traits, other.armor) and one.cost <= other.cost
