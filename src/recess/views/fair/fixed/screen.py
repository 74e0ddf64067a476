from recess.state import State, as_fair
from recess.state.fair import FairState, todays_depth
from recess.views.fair.ants import paint_parade
from recess.views.fair.fitting import Fittings
from recess.views.fair.fixed import words
from recess.views.fair.fixed.bar import paint_bar
from recess.views.fair.fixed.finale import paint_finale
from recess.views.fair.fixed.morning import paint_morning
from recess.views.fair.fixed.playthrough import FixedWeekPlaythrough
from recess.views.fair.fixed.trailhead import paint_trailhead
from recess.views.fair.page import paint_title
from recess.views.fair.recruiting import paint_recruiting
from recess.views.fair.tonight import TONIGHT, paint_tonight
from recess.views.fair.week_screen import WeekScreen
from recess.views.kit.geometry import Box
from recess.views.kit.ui import Ui
from recess.views.play.banners import paint_advice
from recess.views.play.dialogs import HelpRow


class FixedWeekScreen(WeekScreen[FairState]):
    tray_box = Box(20, 78, 300, 540)
    playthrough: FixedWeekPlaythrough

    def narrow(self, state: State) -> FairState:
        return as_fair(state)

    def make_fittings(self) -> Fittings:
        level = self.playthrough.level
        depths = {member["kind"]: level.depth(member["depth"]) for member in self.state["ants"]}
        return Fittings(
            self.game, self.state["ants"], level.slots, lambda kind, gear: self.outfitter.ant(kind, depths[kind], gear)
        )

    def first_focus(self) -> str | None:
        return "Go on" if self.phase == "morning" else super().first_focus()

    def help_rows(self) -> list[HelpRow]:
        return words.help_rows(self.playthrough.level, self.game.seed)

    def paint_page(self, ui: Ui) -> None:
        self._paint_phase(ui)
        paint_bar(ui.canvas, self.playthrough.level, self.state, self.game.seed)
        if self.phase not in ("morning", "fair"):
            self.paint_hint_button(ui)
        if advice := self.hints.words():
            paint_advice(ui, advice, TONIGHT)
        elif self.phase not in ("morning", "fair"):
            paint_tonight(ui, self.content, self.state["tonight"], self.state["food"])
        if self.phase in words.TITLES:
            paint_title(ui.canvas, *words.TITLES[self.phase])

    def _paint_phase(self, ui: Ui) -> None:
        content = self.content
        level = self.playthrough.level
        state = self.state
        match self.phase:
            case "morning":
                paint_morning(ui, content, level, state)
                paint_parade(ui, content, self.timeline, self.fittings.ants, feet=610, size=112)
                self.paint_go_on(ui, "To the yard", "sun")
            case "trailhead":
                paint_trailhead(ui, content, self.outfitter, level, state, self.attempt)
            case "recruiting":
                depth = todays_depth(state)
                recruits = {kind: self.outfitter.ant(kind, level.depths[depth]) for kind in state["offers"][depth]}
                paint_recruiting(ui, content, self.timeline, recruits, self.attempt)
            case "workbench":
                self.workbench.paint(ui, self.timeline)
                self.workbench.paint_preview(ui)
                self.paint_go_on(ui, "Let them come", "night")
            case "fair":
                paint_finale(ui, content, level, state, self.game.seed, self.session.help)
                self.paint_celebration(ui)
                self.paint_last_choices(ui)
