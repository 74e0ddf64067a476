import math
from collections.abc import Sequence
from functools import partial

from recess.content.definitions.years.term import STICKER
from recess.content.gear import Misfit
from recess.content.words.states import gear_sentences
from recess.content.words.twists import twist_sentences
from recess.engine.events import Event
from recess.saves.shelf import counts
from recess.state import State, as_year
from recess.state.year import ShopState, WareState, YearState
from recess.text import counted
from recess.views.fair import recruiting
from recess.views.fair.ants import paint_parade
from recess.views.fair.fitting import Fittings
from recess.views.fair.gear_preview import paint_ware
from recess.views.fair.page import DAWN, card_of, paint_title
from recess.views.fair.tonight import TONIGHT, paint_tonight
from recess.views.fair.week_screen import WeekScreen
from recess.views.fair.year import words
from recess.views.fair.year.bar import boss_heading, paint_bar
from recess.views.fair.year.enrolment import PUPILS_A_PAGE, paint_pupil
from recess.views.fair.year.finale import paint_finale
from recess.views.fair.year.morning import TimetableCard
from recess.views.fair.year.playthrough import YearPlaythrough
from recess.views.fair.year.shop import Sale, ShopCounter
from recess.views.fair.year.sticker_row import paint_sticker_row
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.paging import page_of
from recess.views.kit.svg import TITLE
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_advice
from recess.views.play.dialogs import HelpRow
from recess.views.shell.dialog import Choice

_ADVICE_BOTTOM = 166
_PAGER = Box.around(SCREEN.x, 672, 220, 54)


class YearScreen(WeekScreen[YearState]):
    tray_box = Box(20, 78, 300, 216)
    playthrough: YearPlaythrough

    def narrow(self, state: State) -> YearState:
        return as_year(state)

    def set_up(self) -> None:
        super().set_up()
        self._twister = self.playthrough.twister
        self._shop = ShopCounter(self.content, self.attempt)
        self._page = 0
        self._held_sticker: str | None = None

    def make_fittings(self) -> Fittings:
        dress = partial(self._twister.ant, twists=tuple(self.state["twists"]))
        return Fittings(self.game, self.state["ants"], self.state["slots"], dress)

    def position_changed(self, before: YearState, events: Sequence[Event]) -> None:
        self._twists = tuple(self.state["twists"])
        self._night_content = self._twister.night_content(self._twists)
        timetables = enumerate(self.state["timetables"])
        self._timetables = [TimetableCard(self._twister, self._twists, *each) for each in timetables]
        super().position_changed(before, events)

    def first_focus(self) -> str | None:
        return "Next year" if self._next_year() else super().first_focus()

    def point_out(self, move: str) -> None:
        super().point_out(move)
        if move.startswith("peel "):
            self._held_sticker = move.removeprefix("peel ")
            self.focus = "Sell"

    def click_board(self, at: Point) -> None:
        super().click_board(at)
        self._held_sticker = None

    def help_rows(self) -> list[HelpRow]:
        return words.help_rows(self.playthrough.level)

    def paint_page(self, ui: Ui) -> None:
        pages = {
            "enrolment": self._paint_enrolment,
            "morning": self._paint_morning,
            "recruiting": self._paint_recruiting,
            "workbench": self._paint_evening,
            "fair": self._paint_fair,
        }
        pages[self.phase](ui)
        paint_bar(ui, self._night_content, self._twister.plain_term, self.state)
        if self.phase not in ("enrolment", "fair"):
            self.paint_hint_button(ui)
        advice = self._advice()
        if advice and self.phase == "workbench":
            paint_advice(ui, advice, TONIGHT)
            return
        if self.phase in ("recruiting", "workbench") and (timetable := self.state["timetable"]):
            paint_tonight(ui, self._night_content, timetable["tonight"], self.state["food"])
        if advice:
            box = advice_box(ui, advice, SCREEN.x, 0)
            paint_advice(ui, advice, box._replace(top=_ADVICE_BOTTOM - box.height))

    def _advice(self) -> str | None:
        """In the evening it takes the place of tonight's bees, so a lesson makes way after the first move."""
        is_under_way = self.phase == "workbench" and self.game.history[-1].split()[0] not in ("next", "recruit")
        return self.hints.words(None if is_under_way else self.state["prompt"])

    def _paint_title(self, ui: Ui, title: str, subtitle: str) -> None:
        """Advice takes its place."""
        if not self._advice():
            paint_title(ui.canvas, title, subtitle)

    def _paint_enrolment(self, ui: Ui) -> None:
        ui.canvas.backdrop(TITLE, tint=DAWN)
        boss = self.state["boss"]
        warning = f"{boss_heading(self._night_content, self._twister.plain_term, boss)}." if boss else ""
        self._paint_title(ui, f"{self.playthrough.level.name}: who are you?", warning)
        page = page_of(self.state["pupils"], self._page, PUPILS_A_PAGE)
        for index, id in enumerate(page.items):
            twists = (*self._twists, f"pupil.{id}")
            colony = {kind: self._twister.ant(kind, (), twists) for kind in self.state["colonies"][id]}
            play = self.attempt if id in self._open_pupils() else None
            paint_pupil(ui, self.content, id, colony, card_of(index, len(page.items)), play)
        ui.pager(_PAGER, page.number, page.pages, self._turn_page)

    def _open_pupils(self) -> list[str]:
        """If a mod has left none, all are."""
        pupils = self.state["pupils"]
        shelf = self.window.profile.shelf
        is_in_earnest = counts(self.session) and not self.replay_controls
        return [id for id in pupils if is_in_earnest and shelf.opens_pupil(self.content.pupils[id])] or pupils

    def _turn_page(self, by: int) -> None:
        self._page += by

    def _paint_morning(self, ui: Ui) -> None:
        ui.canvas.backdrop(TITLE, tint=DAWN)
        self._paint_title(ui, self._twister.plain_term.days[self.state["day"]].name, "Choose today's timetable.")
        for index, card in enumerate(self._timetables):
            card.paint(ui, card_of(index, len(self._timetables), widest=580), self.attempt)
        paint_parade(ui, self.content, self.timeline, self.fittings.ants, feet=706, size=76, x=470)

    def _paint_recruiting(self, ui: Ui) -> None:
        """Without the twists, whose words would bury what sets each apart."""
        recruits = {kind: self._twister.ant(kind, (), ()) for kind in self.state["offers"]}
        recruiting.paint_recruiting(ui, self._night_content, self.timeline, recruits, self.attempt)
        self._paint_title(ui, *recruiting.TITLES)

    def _paint_evening(self, ui: Ui) -> None:
        shop = self.state["shop"]
        assert shop
        if self.workbench.held or self._held_sticker not in shop["peels"]:
            self._held_sticker = None
        ware = self._shop.paint(ui, shop, self.state["money"], self._sale(shop))
        self.workbench.paint(ui, self.timeline, self._changed_by(ware) if ware else None)
        pointed = paint_sticker_row(ui, self.content, self.state, self._held_sticker, self._hold_sticker)
        if not ware and (own := pointed or self._held_sticker):
            ware = WareState(kind=STICKER, id=own, price=0)
        if ware:
            thing = self.content.definitions[ware["kind"]][ware["id"]]
            paint_ware(ui, thing, self._shop.picture(ware), self._about(ware))
        else:
            self.workbench.paint_preview(ui)
        self.paint_go_on(ui, "Let them come", "night")

    def _hold_sticker(self, id: str) -> None:
        self.workbench.held = None
        self._held_sticker = None if id == self._held_sticker else id

    def _sale(self, shop: ShopState) -> Sale | None:
        if item := self.workbench.held:
            return Sale(f"sell {item}", shop["pays"][item])
        if sticker := self._held_sticker:
            return Sale(f"peel {sticker}", shop["peels"][sticker])
        return None

    def _changed_by(self, ware: WareState) -> list[str] | None:
        """The kinds of ant that it would suit. None if it is not about ants."""
        members = self.state["ants"]
        if ware["kind"] != STICKER:
            return [member["kind"] for member in members if self._could_wear(member["kind"], ware["id"])] or None
        if not self.content.stickers[ware["id"]].ants:
            return None
        sticker = (f"sticker.{ware['id']}",)
        return [each["kind"] for each in members if self._twister.for_ant(each["kind"], each["gear"], sticker)]

    def _could_wear(self, kind: str, item: str) -> bool:
        try:
            self.outfitter.ant(kind, None, [item])
        except Misfit:
            return False
        return True

    def _about(self, ware: WareState) -> list[str]:
        if ware["kind"] != STICKER:
            owned = self.content.trash[ware["id"]].when_owned()
            return [*owned, *gear_sentences(self.content, self.outfitter, ware["id"])]
        slots = counted(self.state["sticker_slots"], "sticker")
        room = f"The colony has room for {slots}. To peel one off, pick it and sell it."
        return [*twist_sentences(self.content, self.content.stickers[ware["id"]]), room]

    def _paint_fair(self, ui: Ui) -> None:
        assert self.state["judgement"]
        footnotes = words.footnotes(self.window.content, self.session, self.window.profile.shelf)
        age = math.inf if self.timeline.reduced_motion else self.idle
        paint_finale(ui, self.state["judgement"], footnotes, age, won=self.game.outcome == "won")
        self.paint_celebration(ui)
        if title := self._next_year():
            self.paint_last_choices(ui, Choice("Next year", partial(self._go_up_to, title), "up"))
        else:
            self.paint_last_choices(ui)

    def _next_year(self) -> str | None:
        is_earned = self.game.outcome == "won" and counts(self.session)
        return self.window.content.year_after(self.playthrough.level) if is_earned else None

    def _go_up_to(self, title: str) -> None:
        self.window.swap(self, self.playthrough.in_year(title).screen())
