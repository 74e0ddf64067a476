"""A week between its stages, of either kind. It has no board: every move is a control."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import ClassVar, TypeVar

from recess.engine.events import Event
from recess.state.fair import FairState
from recess.state.year import YearState
from recess.views.fair.ants import paint_parade
from recess.views.fair.fitting import Fittings
from recess.views.fair.playthrough import WeekPlaythrough
from recess.views.fair.workbench import FITTED, WorkbenchActions, WorkbenchPage
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import confetti
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point
from recess.views.kit.painting import screen_filled_with
from recess.views.kit.palette import LEAF
from recess.views.kit.staging import Maker
from recess.views.kit.ui import Spot, Ui
from recess.views.play.screen import PlayScreen
from recess.views.shell.dialog import Choice, paint_choices

WeekState = TypeVar("WeekState", FairState, YearState)
_HINT = Box(932, 640, 68, 66)
_GO_ON = Box(1010, 640, 250, 66)
_LAST_CHOICES = Box(250, 650, 780, 56)
_BOT_SECONDS = 0.8
_DIMMED = "#8a8090"


class WeekScreen(PlayScreen[WeekState]):
    toolbar_box = Box(8, 10, 240, 42)
    scrubber_box = Box(932, 646, 338, 64)
    status_corner = None
    tray_box: ClassVar[Box]

    @abstractmethod
    def make_fittings(self) -> Fittings: ...

    @abstractmethod
    def paint_page(self, ui: Ui) -> None: ...

    def set_up(self) -> None:
        assert isinstance(self.playthrough, WeekPlaythrough)
        self.camera = BoardCamera(SCREEN, SCREEN, readable=1, farthest=1)
        self.outfitter = self.playthrough.outfitter
        actions = WorkbenchActions(play=self.attempt, refuse=self.refuse, focus_on_ant=self._focus_on_ant)
        self.workbench = WorkbenchPage(self.content, self.outfitter, self.tray_box, actions)
        self.phase = ""
        self._members = self.state["ants"]

    def make_scenery(self, backdrop: bytes | None) -> None:
        self._scenery = screen_filled_with(backdrop) if backdrop else None

    def position_changed(self, before: WeekState, events: Sequence[Event]) -> None:
        """The week's own moves have no events, so what has changed is found by comparing."""
        self.fittings = self.make_fittings()
        self.workbench.position_changed(self.state["ants"], self.state["stash"], self.fittings)
        for index, member in enumerate(self.state["ants"]):
            if member not in self._members:
                self.timeline.add(FITTED, index, 0, 0.3)
                effect = "equip" if index < len(self._members) else "recruit"
                self.timeline.sound(effect, by=Maker("ant", member["kind"]))
        self._members = self.state["ants"]
        if self.phase != self.state["phase"]:
            self.phase = self.state["phase"]
            self.focus = self.first_focus()
            if self.game.outcome:
                self.timeline.sound("win" if self.game.outcome == "won" else "lose")

    def first_focus(self) -> str | None:
        """A page of choices has none: a second press of Enter must not make one."""
        return "New week" if self.game.outcome else None

    def first_control(self, spots: Sequence[Spot]) -> Spot:
        """The evening starts with the trash or an ant, and not in the shop, where a second Enter would buy."""
        spare_trash = [spot for spot in spots if spot.name.startswith("Trash ")]
        ants = [spot for spot in spots if spot.name.startswith("Ant ") and self.phase == "workbench"]
        return super().first_control(spare_trash or ants or spots)

    def point_out(self, move: str) -> None:
        self.workbench.held = None
        match move.split():
            case ["fit", item, kind]:
                self.workbench.held = item
                self._focus_on_ant(kind)
            case ["sell", item]:
                self.workbench.held = item
                self.focus = "Sell"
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
        self.workbench.held = None

    def paint_world(self, ui: Ui) -> None:
        self.paint_page(ui)
        if self._scenery:  # In place of the page's own.
            ui.canvas.backdrop(self._scenery, tint=_DIMMED)

    def verdict(self) -> None:
        """The fair is a page of this screen."""

    def paint_hint_button(self, ui: Ui) -> None:
        if not self.replay_controls:
            ui.button("Hint", _HINT, self.ask_for_hint, label="", icon="bulb", key="hint")

    def paint_go_on(self, ui: Ui, label: str, icon: str) -> None:
        if not self.replay_controls:
            ui.button("Go on", _GO_ON, partial(self.attempt, "next"), label=label, icon=icon, color=LEAF)

    def paint_celebration(self, ui: Ui) -> None:
        paint_parade(ui, self.content, self.timeline, self.fittings.ants, feet=628, size=108)
        if self.game.outcome == "won" and not self.timeline.reduced_motion:
            confetti(ui.canvas, self.idle)

    def paint_last_choices(self, ui: Ui, *first: Choice) -> None:
        if not self.replay_controls:
            choices = [
                *first,
                Choice("New week", partial(self.restart, new_luck=True), "dice"),
                Choice("Same seed", self.restart, "restart"),
                Choice("Replay", self.replay, "play"),
                Choice("Leave", self.back, "back"),
            ]
            row = Box.around(_LAST_CHOICES.x, _LAST_CHOICES.y, 195 * len(choices), _LAST_CHOICES.height)
            paint_choices(ui, row, choices)

    def _focus_on_ant(self, kind: str) -> None:
        self.focus = f"Ant {kind}"
