"""The evening's page: trash on the left, the colony in the middle, and an ant before and after on the right."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from functools import partial

from recess.content.catalog import Content
from recess.content.gear import Outfitter
from recess.content.words.states import gear_sentences
from recess.state.fair import MemberState
from recess.views.fair.ants import paint_cost_and_armor
from recess.views.fair.fitting import Fittings, fit_move
from recess.views.fair.gear_preview import paint_preview
from recess.views.fair.section import Section
from recess.views.fair.tray import Tray
from recess.views.kit.geometry import Box, hump
from recess.views.kit.palette import CREAM, GOLD, INK, NIGHT, SAND
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.svg import part
from recess.views.kit.timeline import Timeline, Track
from recess.views.kit.ui import Ui

FITTED = Track[None]()
"""By an ant's place in the colony."""
_COLONY = Box(332, 78, 560, 540)
_COLUMNS = 4


@dataclass(frozen=True, kw_only=True)
class WorkbenchActions:
    play: Callable[[str], bool]
    refuse: Callable[[str], None]
    focus_on_ant: Callable[[str], None]


class WorkbenchPage:
    def __init__(self, content: Content, outfitter: Outfitter, tray: Box, actions: WorkbenchActions) -> None:
        self._content = content
        self._outfitter = outfitter
        self._actions = actions
        self._tray = Tray(content, tray)
        self._colony = Section(_COLONY, "2. Fit it to a kind of ant")
        self.held: str | None = None
        self._previewed_item: str | None = None
        self._previewed_ant: str | None = None
        """The last kind that the player pointed at."""

    def position_changed(self, members: Sequence[MemberState], stash: Sequence[str], fittings: Fittings) -> None:
        self._members = members
        self._fittings = fittings
        self._tray.fill(stash)
        if self.held not in stash:
            self.held = None
        if self._previewed_ant not in fittings.ants:
            self._previewed_ant = None

    def paint(self, ui: Ui, timeline: Timeline, lit: Collection[str] | None = None) -> None:
        """`lit` are the kinds of ant to pick out. Without it, they are those that can take the piece in hand."""
        ui.canvas.backdrop(part("scenery/bedroom"))
        pointed = self._tray.paint(ui, self.held, self._is_of_use, self._hold)
        self._previewed_item = pointed or self.held
        if pointed:
            self._previewed_ant = None
        if lit is None and self._previewed_item:
            lit = self._fittings.takers(self._previewed_item)
        self._colony.paint(ui.canvas)
        rows = 2 if len(self._members) <= 2 * _COLUMNS else 3
        for index, member in enumerate(self._colony.paged(ui, self._members, _COLUMNS * rows)):
            grown = 1 + 0.25 * hump(timeline.motion(FITTED, self._members.index(member)))
            self._paint_ant(ui, member, self._colony.inside.cell(index, _COLUMNS, rows, gap=8), grown, lit)

    def paint_preview(self, ui: Ui) -> None:
        paint_preview(ui, self._content, self._outfitter, self._fittings, self._previewed_item, self._previewed_ant)

    def _is_of_use(self, item: str) -> bool:
        return bool(self._fittings.takers(item) or self._content.trash[item].on)

    def _paint_ant(self, ui: Ui, member: MemberState, card: Box, grown: float, lit: Collection[str] | None) -> None:
        canvas = ui.canvas
        kind = member["kind"]
        ant = self._fittings.ants[kind]
        margin = card.height / 20
        slots = Box(card.left + 8, card.bottom - 5 * margin - 2, card.width - 16, 4 * margin + 2)
        feet = slots.top - 34 - 2 * margin
        canvas.panel(card, CREAM, rim=GOLD if lit and kind in lit else INK, raised=True)
        picture = picture_of(self._content, ant.portrait)
        canvas.figure(picture, card.x, feet, feet - card.top + 2, scale=(grown, grown))
        canvas.text(ant.name, card.x, feet + 4 + margin, 17, INK, room=card.width - 12)
        paint_cost_and_armor(canvas, ant, card.x, slots.top - 6 - margin, 17, INK, INK)
        if ui.spot(f"Ant {kind}", card._replace(height=slots.top - card.top - 2), partial(self._fit, kind)):
            self._previewed_ant = kind
        self._paint_slots(ui, member, slots)
        if lit is not None and kind not in lit:
            canvas.panel(card, NIGHT, rim="none", opacity=0.45)

    def _paint_slots(self, ui: Ui, member: MemberState, row: Box) -> None:
        slots = max(self._fittings.slots, len(member["gear"]))
        for slot in range(slots):
            box = row.cell(slot, slots, gap=4)
            ui.canvas.panel(box, SAND, rim="none", corner=10)
            if slot < len(member["gear"]):
                self._paint_gear(ui, member["gear"][slot], member["kind"], box)
            else:
                self._paint_empty_slot(ui, slot, member["kind"], box)

    def _paint_gear(self, ui: Ui, item: str, kind: str, box: Box) -> None:
        move = f"unfit {item} {kind}"
        ui.canvas.picture(portrait(self._content, "trash", item), box.x, box.y, min(box.height - 4, box.width))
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
