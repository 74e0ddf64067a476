"""The evening's page: trash on the left, the colony in the middle, and an ant before and after on the right."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from recess.content.catalog import Content
from recess.content.gear import Outfitter
from recess.content.state_words import gear_sentences
from recess.state.fair import FairState, MemberState
from recess.views.fair.fitting import Fittings, fit_move
from recess.views.fair.gear_preview import paint_preview
from recess.views.fair.pieces import paint_cost_and_armor
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.fonts import wrapped
from recess.views.kit.geometry import Box, hump
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, NIGHT, PLUM, SAND
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline, Track
from recess.views.kit.ui import Ui

T = TypeVar("T")
FITTED = Track[None]()
"""By an ant's place in the colony."""
_STASH = Box(20, 78, 300, 540)
_COLONY = Box(332, 78, 560, 540)


@dataclass(frozen=True, kw_only=True)
class WorkbenchActions:
    play: Callable[[str], bool]
    refuse: Callable[[str], None]
    focus_on_ant: Callable[[str], None]


class WorkbenchPage:
    def __init__(self, content: Content, outfitter: Outfitter, slots: int, actions: WorkbenchActions) -> None:
        self._content = content
        self._outfitter = outfitter
        self._slots = slots
        self._actions = actions
        self._pages = Counter[str]()
        self.held: str | None = None
        self._previewed_item: str | None = None
        self._previewed_ant: str | None = None
        """The last kind that the player pointed at."""

    def position_changed(self, state: FairState, fittings: Fittings) -> None:
        self._state = state
        self._fittings = fittings
        if self.held not in state["stash"]:
            self.held = None
        if self._previewed_ant not in fittings.ants:
            self._previewed_ant = None

    def paint(self, ui: Ui, timeline: Timeline) -> None:
        ui.canvas.backdrop(part("scenery/bedroom"))
        self._previewed_item = self.held
        self._paint_stash(ui)
        self._paint_colony(ui, timeline)
        paint_preview(ui, self._content, self._outfitter, self._fittings, self._previewed_item, self._previewed_ant)

    def _paint_stash(self, ui: Ui) -> None:
        counts = Counter(self._state["stash"])
        items = self._paint_panel(ui, _STASH, "1. Pick trash", list(counts), 15)
        if not counts:
            ui.prose("No spare trash. Click gear on an ant to take it off.", _inside(_STASH), 17, MUTED, "center")
        for index, item in enumerate(items):
            box = _inside(_STASH).cell(index, 3, 5, gap=6)
            if item == self.held:
                paper = GOLD
            elif self._fittings.takers(item):
                paper = CREAM
            else:
                paper = PLUM
            _paint_item(ui.canvas, self._content, item, counts[item], box, paper)
            if ui.spot(f"Trash {item}", box, partial(self._hold, item)):
                self._previewed_item = item
                self._previewed_ant = None

    def _paint_colony(self, ui: Ui, timeline: Timeline) -> None:
        canvas = ui.canvas
        everyone = self._state["ants"]
        takers = self._fittings.takers(self._previewed_item) if self._previewed_item else []
        for index, member in enumerate(self._paint_panel(ui, _COLONY, "2. Fit it to a kind of ant", everyone, 8)):
            card = _inside(_COLONY).cell(index, 4, 2, gap=8)
            kind = member["kind"]
            ant = self._fittings.ants[kind]
            grown = 1 + 0.25 * hump(timeline.motion(FITTED, everyone.index(member)))
            canvas.panel(card, CREAM, rim=GOLD if kind in takers else INK, raised=True)
            canvas.figure(picture_of(self._content, ant.portrait), card.x, card.top + 112, 116, scale=(grown, grown))
            canvas.text(ant.name, card.x, card.top + 128, 17, INK, room=card.width - 12)
            paint_cost_and_armor(canvas, ant, card.x, card.top + 152, 17, INK, INK)
            if ui.spot(f"Ant {kind}", card._replace(height=card.height - 62), partial(self._fit, kind)):
                self._previewed_ant = kind
            self._paint_slots(ui, member, Box(card.left + 8, card.bottom - 60, card.width - 16, 48))
            if self._previewed_item and kind not in takers:
                canvas.panel(card, NIGHT, rim="none", opacity=0.45)

    def _paint_slots(self, ui: Ui, member: MemberState, row: Box) -> None:
        for slot in range(self._slots):
            box = row.cell(slot, self._slots, gap=4)
            ui.canvas.panel(box, SAND, rim="none", corner=10)
            if slot < len(member["gear"]):
                self._paint_gear(ui, member["gear"][slot], member["kind"], box)
            else:
                self._paint_empty_slot(ui, slot, member["kind"], box)

    def _paint_gear(self, ui: Ui, item: str, kind: str, box: Box) -> None:
        move = f"unfit {item} {kind}"
        ui.canvas.picture(portrait(self._content, "trash", item), box.x, box.y, min(42, box.width))
        if ui.spot(move, box, partial(self._actions.play, move)):
            ui.tip(
                box,
                self._content.trash[item].name,
                [*gear_sentences(self._content, self._outfitter, item), "Click to take it off."],
            )

    def _paint_empty_slot(self, ui: Ui, slot: int, kind: str, box: Box) -> None:
        ui.canvas.icon("wrench", box.x, box.y, 24, opacity=0.3)
        if ui.pointer:  # For the keys, the ant above is control enough.
            ui.spot(f"Slot {slot} of {kind}", box, partial(self._fit, kind))
        if ui.hovers(box):
            self._previewed_ant = kind

    def _paint_panel(self, ui: Ui, box: Box, title: str, items: list[T], per_page: int) -> Sequence[T]:
        """Returns this page's share of the items."""
        ui.canvas.panel(box, NIGHT, rim="none", corner=16, opacity=0.45)
        ui.canvas.text(title, box.left + 18, box.top + 28, 22, GOLD, align="left", outline=True)
        page = page_of(items, self._pages[title], per_page)
        if page.pages > 1:
            button = Box(box.right - 104, box.top + 10, 92, 36)
            label = f"{page.number + 1} / {page.pages}"
            ui.button(f"More: {title}", button, partial(self._turn_page, title), label=label, icon="next")
        return page.items

    def _turn_page(self, panel: str) -> None:
        self._pages[panel] += 1

    def _hold(self, item: str) -> None:
        if item == self.held:
            self.held = None
            return
        self.held = item
        if kind := self._fittings.example_for(item):
            self._actions.focus_on_ant(kind)

    def _fit(self, kind: str) -> None:
        if self.held is None:
            self._actions.refuse("Pick a piece of trash first.")
        elif self._actions.play(fit_move(self.held, kind)):
            self.held = None


def _inside(panel: Box) -> Box:
    return Box(panel.left + 14, panel.top + 54, panel.width - 28, panel.height - 68)


def _paint_item(canvas: Canvas, content: Content, item: str, count: int, box: Box, paper: str) -> None:
    canvas.panel(box, paper, raised=True)
    canvas.picture(portrait(content, "trash", item), box.x, box.top + 29, 48)
    color = CREAM if paper == PLUM else INK
    first, *rest = wrapped(content.trash[item].name, 12, box.width - 12) or ("",)
    if rest:
        canvas.text(first, box.x, box.bottom - 29, 12, color, room=box.width - 8)
        canvas.text(" ".join(rest), box.x, box.bottom - 16, 12, color, room=box.width - 8)
    else:
        canvas.text(first, box.x, box.bottom - 22, 12, color, room=box.width - 8)
    if count > 1:
        badge(canvas, str(count), box.right - 14, box.top + 14, 13, GOLD)
