from collections.abc import Sequence
from functools import partial

from recess.engine.events import Event
from recess.state import State, as_fair
from recess.state.fair import FairState, Phase
from recess.views.fair import words
from recess.views.fair.afternoon import paint_recruiting, paint_trailhead, recruits_on_offer
from recess.views.fair.calendar import paint_calendar
from recess.views.fair.finale import paint_finale
from recess.views.fair.fitting import Fittings
from recess.views.fair.morning import paint_morning
from recess.views.fair.pieces import paint_parade, paint_title, paint_tonight
from recess.views.fair.week import WeekPlaythrough
from recess.views.fair.workbench import FITTED, WorkbenchActions, WorkbenchPage
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import confetti
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point
from recess.views.kit.painting import screen_filled_with
from recess.views.kit.palette import LEAF
from recess.views.kit.staging import Maker
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_advice
from recess.views.play.dialogs import HelpRow
from recess.views.play.screen import PlayScreen
from recess.views.shell.dialog import Choice, paint_choices

_HINT = Box(932, 640, 68, 66)
_GO_ON = Box(1010, 640, 250, 66)
_LAST_CHOICES = Box(250, 650, 780, 56)
_BOT_SECONDS = 0.8
_DIMMED = "#8a8090"
_FIRST_FOCUS = {"morning": "Go on", "fair": "New week"}
"""The workbench has none: a second press of Enter must not begin the night."""


class FairScreen(PlayScreen[FairState]):
    """The week between its stages. It has no board: every move is a control."""

    toolbar_box = Box(8, 10, 240, 42)
    scrubber_box = Box(932, 646, 338, 64)
    status_corner = None

    def narrow(self, state: State) -> FairState:
        return as_fair(state)

    def set_up(self) -> None:
        assert isinstance(self.playthrough, WeekPlaythrough)
        self.camera = BoardCamera(SCREEN, SCREEN, readable=1, farthest=1)
        self._level = self.playthrough.level
        self._outfitter = self.playthrough.outfitter
        actions = WorkbenchActions(play=self.attempt, refuse=self.refuse, focus_on_ant=self._focus_on_ant)
        self._workbench = WorkbenchPage(self.content, self._outfitter, self._level.slots, actions)
        self._phase: Phase | None = None
        self._members = self.state["ants"]

    def make_scenery(self, backdrop: bytes | None) -> None:
        self._scenery = screen_filled_with(backdrop) if backdrop else None

    def position_changed(self, before: FairState, events: Sequence[Event]) -> None:
        """The week's own moves have no events, so what has changed is found by comparing."""
        self._fittings = Fittings(self.game, self.state, self._level, self._outfitter)
        self._workbench.position_changed(self.state, self._fittings)
        for index, member in enumerate(self.state["ants"]):
            if member not in self._members:
                self.timeline.add(FITTED, index, 0, 0.3)
                effect = "equip" if index < len(self._members) else "recruit"
                self.timeline.sound(effect, by=Maker("ant", member["kind"]))
        self._members = self.state["ants"]
        if self._phase != self.state["phase"]:
            self._phase = self.state["phase"]
            self.focus = _FIRST_FOCUS.get(self._phase)
            if self.game.outcome:
                self.timeline.sound("win" if self.game.outcome == "won" else "lose")

    def point_out(self, move: str) -> None:
        self._workbench.held = None
        match move.split():
            case ["fit", item, kind]:
                self._workbench.held = item
                self._focus_on_ant(kind)
            case ["next"]:
                self.focus = "Go on"
            case _:
                self.focus = move

    def play_on(self, seconds: float) -> None:
        if self.bot and self.idle > _BOT_SECONDS:
            self.let_bot_move()

    def act(self, action: str) -> None:
        if action in (*ARROWS, "confirm") and not self.replay_controls:
            self.work_controls(action)
        else:
            super().act(action)

    def act_on_board(self, action: str) -> None:
        """Only the controls take keys."""

    def click_board(self, at: Point) -> None:
        self._workbench.held = None

    def paint_world(self, ui: Ui) -> None:
        self._paint_page(ui)
        if self._scenery:  # In place of the page's own.
            ui.canvas.backdrop(self._scenery, tint=_DIMMED)
        paint_calendar(ui.canvas, self._level, self.state, self.game.seed)
        if self._phase not in ("morning", "fair") and not self.replay_controls:
            ui.button("Hint", _HINT, self.ask_for_hint, label="", icon="bulb", key="hint")
        if advice := self.hints.words():
            top = 570 if self._phase == "workbench" else 84
            paint_advice(ui, advice, advice_box(ui, advice, SCREEN.x, top))
        elif self._phase in words.TITLES:  # A hint takes its place.
            paint_title(ui.canvas, *words.TITLES[self._phase])

    def help_rows(self) -> list[HelpRow]:
        return words.help_rows(self._level, self.game.seed)

    def verdict(self) -> None:
        """The fair is a page of this screen."""

    def _paint_page(self, ui: Ui) -> None:
        content = self.content
        match self._phase:
            case "morning":
                paint_morning(ui, content, self._level, self.state)
                paint_parade(ui, content, self.timeline, self._fittings.ants, feet=610, size=112)
                self._paint_go_on(ui, "To the yard", "sun")
            case "trailhead":
                paint_trailhead(ui, content, self._outfitter, self._level, self.state, self.attempt)
                paint_tonight(ui, content, self.state)
            case "recruiting":
                recruits = recruits_on_offer(self._outfitter, self._level, self.state)
                paint_recruiting(ui, content, self.timeline, recruits, self.attempt)
                paint_tonight(ui, content, self.state)
            case "workbench":
                self._workbench.paint(ui, self.timeline)
                paint_tonight(ui, content, self.state)
                self._paint_go_on(ui, "Let them come", "night")
            case "fair":
                paint_finale(ui, content, self._level, self.state, self.game.seed, self.session.help)
                paint_parade(ui, content, self.timeline, self._fittings.ants, feet=628, size=108)
                if self.game.outcome == "won" and not self.timeline.reduced_motion:
                    confetti(ui.canvas, self.idle)
                self._paint_last_choices(ui)

    def _paint_go_on(self, ui: Ui, label: str, icon: str) -> None:
        if not self.replay_controls:
            ui.button("Go on", _GO_ON, partial(self.attempt, "next"), label=label, icon=icon, color=LEAF)

    def _paint_last_choices(self, ui: Ui) -> None:
        if not self.replay_controls:
            choices = [
                Choice("New week", partial(self.restart, new_luck=True), "dice"),
                Choice("Same seed", self.restart, "restart"),
                Choice("Replay", self.replay, "play"),
                Choice("Leave", self.back, "back"),
            ]
            paint_choices(ui, _LAST_CHOICES, choices)

    def _focus_on_ant(self, kind: str) -> None:
        self.focus = f"Ant {kind}"
