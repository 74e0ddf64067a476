from collections.abc import Sequence
from typing import cast

from recess.content.definitions.things import Ant
from recess.engine.events import Event
from recess.game import Json
from recess.text import counted
from recess.views.fair.daytime import paint_morning, paint_recruiting, paint_trailhead
from recess.views.fair.finale import paint_finale
from recess.views.fair.pieces import paint_hearts
from recess.views.fair.week import WeekPlaythrough
from recess.views.fair.workbench import WorkbenchPage
from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PANEL, WELL
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_advice
from recess.views.play.screen import PlayScreen
from recess.views.shell.screen import Screen

_BAR, _CALENDAR, _HINT = Box(0, 0, 1280, 64), Box(262, 10, 700, 42), Box(932, 640, 68, 66)
_DAYS_SHOWN = 5
_BOT_SECONDS = 0.8
_PAGES = {"morning": paint_morning, "trailhead": paint_trailhead, "recruiting": paint_recruiting, "fair": paint_finale}


class FairScreen(PlayScreen):
    """The week between its stages. It has no board: every move is a control."""

    toolbar, scrubber = Box(8, 10, 240, 42), Box(932, 646, 338, 64)

    def set_up(self) -> None:
        week = cast(WeekPlaythrough, self.playthrough)
        self.level, self.outfitter, self.workbench = week.level, week.outfitter, WorkbenchPage(self)
        self.camera = BoardCamera(SCREEN, SCREEN, readable=1, farthest=1)
        self._phase, self._members = "", self.state["ants"]

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        members = self.state["ants"]
        earlier, self._members = self._members, members
        self.ants = [(member["kind"], self.geared(member)) for member in members]
        self.workbench.position_changed()
        for index, member in enumerate(members):
            if member not in earlier:
                self.timeline.add("fitted", index, 0, 0.3)
                self.timeline.sound("equip" if index < len(earlier) else "recruit")
        if self._phase != (phase := self.state["phase"]):
            # At the workbench, a second press of Enter must not begin the night.
            self._phase, self.focus = phase, {"morning": "Go on", "fair": "New week"}.get(phase)
            if self.game.outcome:
                self.timeline.sound("win" if self.game.outcome == "won" else "lose")

    def geared(self, member: Json, *more: str) -> Ant:
        return self.outfitter.ant(member["kind"], self.level.depth(member["depth"]), (*member["gear"], *more))

    def point_out(self, move: str) -> None:
        verb, *words = move.split()
        self.workbench.held = words[0] if verb == "fit" else None
        self.focus = f"Ant {words[1]}" if verb == "fit" else "Go on" if verb == "next" else move

    def play_on(self, seconds: float) -> None:
        if self.bot and self.idle > _BOT_SECONDS:
            self.attempt(self.bot.choose(self.game))

    def act(self, action: str) -> None:
        if action in (*ARROWS, "confirm") and not self.replay_controls:
            Screen.act(self, action)
        else:
            super().act(action)

    def steer(self, action: str) -> None:
        """Only the controls take keys."""

    def click_board(self, at: Point) -> None:
        self.workbench.held = None

    def paint_world(self, ui: Ui) -> None:
        _PAGES[self._phase](self, ui) if self._phase in _PAGES else self.workbench.paint(ui)
        self._paint_bar(ui)
        if self._phase not in ("morning", "fair") and not self.replay_controls:
            ui.button("Hint", _HINT, self.hints.ask, label="", icon="bulb", key="hint")
        if words := self.hints.words():
            paint_advice(ui, words, advice_box(ui, words, SCREEN.x, 570 if self._phase == "workbench" else 84))

    def controls(self) -> list[tuple[str, str]]:
        rate, slots = self.level.food_per_grade, self.level.slots
        return [
            ("sun", f"At recess, each point of your grade is {rate} food for the night. You keep what you hand in."),
            ("mountain", "After school, the golden scales recruit an ant. The Wumpus takes a piece of trash."),
            (
                "wrench",
                f"In the evening, fit trash to your ants as gear. Each kind has room for {counted(slots, 'piece')}.",
            ),
            ("life", "A lost night costs a heart. The last night must be won."),
            (
                "dice",
                f"This week's seed is {self.game.seed}. Whoever plays it gets the same yards, mountains and bees.",
            ),
        ]

    def _paint_bar(self, ui: Ui) -> None:
        canvas, state, days = ui.canvas, self.state, self.level.days
        canvas.control_panel(_BAR, PANEL)
        canvas.fill(Box(0, _BAR.bottom - 4, _BAR.width, 4), INK)
        first = max(0, min(state["day"] - _DAYS_SHOWN // 2, len(days) - _DAYS_SHOWN))
        for index, day in enumerate(days[first:][:_DAYS_SHOWN], first):
            box, is_today = _CALENDAR.cell(index - first, _DAYS_SHOWN, gap=6), index == state["day"]
            nights = state["diary"][index]["nights"] if index <= state["day"] else []
            canvas.panel(box, GOLD if is_today else WELL, rim="none")
            color = INK if is_today else CREAM if nights else MUTED
            canvas.text(day.name, box.x - 12 * bool(nights), box.y, 17, color, room=box.width - 14 - 24 * bool(nights))
            if nights:
                canvas.icon("tick" if nights[-1] == "won" else "life-lost", box.right - 18, box.y, 22)
        paint_hearts(canvas, state["hearts"], self.level.hearts, 996, 31, min(34, 120 / self.level.hearts))
        canvas.text(f"Seed {self.game.seed}", 1268, 31, 17, MUTED, align="right", room=146)
