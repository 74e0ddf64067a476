"""The screen of a game in progress. A world's screen adds its board, its controls and its animation."""

from abc import abstractmethod
from functools import partial
from typing import ClassVar

from recess.content.problems import TooMuchWork
from recess.game import Game
from recess.processes import ProcessFailed
from recess.views.kit.geometry import Box, Point
from recess.views.kit.staging import Staging
from recess.views.kit.ui import Press, Ui
from recess.views.play.dialogs import Help, HelpRow, Pause, RestartDialog
from recess.views.play.playthrough import Playthrough
from recess.views.play.replay import REST_BETWEEN_MOVES, ReplayControls
from recess.views.play.result import Ending, ResultActions
from recess.views.play.session_screen import SessionScreen, StateT
from recess.views.play.toolbar import Toolbar, paint_toolbar
from recess.views.play.verdict import Verdict
from recess.views.settings import SPEEDS

_LONGEST_FRAME_SECONDS = 0.25
_LINGER_SECONDS = 0.7


class PlayScreen(SessionScreen[StateT]):
    toolbar_box: ClassVar[Box]
    scrubber_box: ClassVar[Box]
    """Where a replay puts its slider."""
    status_corner: ClassVar[Point | None]
    """The top right of a free spot, for what the playthrough has to show."""
    has_luck = True

    def __init__(self, playthrough: Playthrough) -> None:
        super().__init__(playthrough)
        self.help_topic = self.game.world
        """The help is shown the first time that a game with this topic is played."""
        self.replay_controls: ReplayControls | None = None
        if playthrough.playback:
            self.replay_controls = ReplayControls(self.session, playthrough.playback, self.redo, self.seek)
        self._lingered = 0.0
        self.set_up()
        self._renew_scenery()
        self.position_changed(self.state, ())

    @abstractmethod
    def set_up(self) -> None:
        """Make the camera and whatever else lasts for the whole game."""

    @abstractmethod
    def make_scenery(self, backdrop: bytes | None) -> None:
        """On a mod's JPEG, if there is one. It is made again when the mods are reloaded."""

    @abstractmethod
    def paint_world(self, ui: Ui) -> None: ...

    @abstractmethod
    def click_board(self, at: Point) -> None: ...

    @abstractmethod
    def play_on(self, seconds: float) -> None:
        """Make the moves that nobody has to press a key for."""

    @abstractmethod
    def help_rows(self) -> list[HelpRow]: ...

    @abstractmethod
    def verdict(self) -> Verdict | None:
        """None if the screen itself shows how the game ended."""

    def game_shown(self) -> Game:
        return self.game

    def content_changed(self) -> None:
        self._renew_scenery()
        super().content_changed()

    def point_out(self, move: str) -> None:
        """A hint has come. Bring into view whatever it is about."""

    def ask_for_hint(self) -> None:
        if move := self.hints.next_move():
            self.point_out(move)
        elif not (self.game.outcome or self.game.spectating or self.hints.is_thinking()):
            self._show_hint(self.hints.ask())

    def restart(self, *, new_luck: bool = False) -> None:
        def start_again() -> None:
            self.window.swap(self, self.playthrough.restarted(new_luck=new_luck).screen())

        if self.playthrough.confirms_restart and self.session.at and not self.session.game.outcome:
            self.window.push(RestartDialog(self.window, start_again))
        else:
            start_again()

    def replay(self) -> None:
        self.window.push(self.playthrough.replayed().screen())

    def paint(self, ui: Ui) -> None:
        self.timeline.reduced_motion = self.window.settings.reduced_motion
        if self.replay_controls:
            ui.disabled = True
            self.paint_world(ui)
            ui.disabled = False
            self.replay_controls.paint(ui, self._toolbar(), self.scrubber_box)
        else:
            self.paint_world(ui)
            paint_toolbar(ui, self._toolbar())
        if self.status_corner:
            self.playthrough.paint_status(ui, self.status_corner)
        self.paint_zoom(ui)

    def tick(self, seconds: float) -> None:
        settings = self.window.settings
        seconds = min(seconds, _LONGEST_FRAME_SECONDS) * settings.speed
        self.idle += seconds
        self.window.speaker.play_together(self.timeline.advance(seconds))
        if self.replay_controls:
            if self.timeline.over and self.idle > REST_BETWEEN_MOVES:
                self.replay_controls.play_on()
        elif self.playthrough.opens_with_help and self.help_topic not in settings.introduced:
            self.window.adjust(introduced=[*settings.introduced, self.help_topic])
            self._show_help()
        elif not self.game.outcome:
            self._collect_hint()
            try:
                self.play_on(seconds)
            except TooMuchWork as error:  # In a bot's own trial of a turn.
                self.stop_at_limit(error)
        elif self.timeline.over and not self.result_shown:
            self._finish(seconds)

    def command(self, action: str) -> bool:
        commands: dict[str, Press] = {"undo": self.undo, "redo": self.redo, "speed": self._next_speed}
        if self.replay_controls:
            commands |= self.replay_controls.commands()
        else:
            commands |= {
                "restart": self.restart,
                "bot": self.watch,
                "hint": self.ask_for_hint,
                "pause": self._pause,
                "help": self._show_help,
            }
        if action in commands:
            commands[action]()
            return True
        return not self._takes_moves()

    def click(self, at: Point) -> None:
        if self._takes_moves():
            self.click_board(at)

    def drag_control(self, at: Point) -> None:
        if self.replay_controls:
            self.replay_controls.drag(at)

    def _takes_moves(self) -> bool:
        return not (self.replay_controls or self.game.outcome)

    def _renew_scenery(self) -> None:
        self.make_scenery(Staging(self.window.content, self.game).backdrop())

    def _toolbar(self) -> Toolbar:
        return Toolbar(
            box=self.toolbar_box,
            speed=SPEEDS[self.window.settings.speed],
            back=self.back,
            pause=self._pause,
            undo=self.undo if self.session.game.undoable else None,
            redo=self.redo if self.session.can_redo else None,
            next_speed=self._next_speed,
        )

    def _next_speed(self) -> None:
        faster = [speed for speed in SPEEDS if speed > self.window.settings.speed]
        self.window.adjust(speed=min(faster or SPEEDS))

    def _collect_hint(self) -> None:
        try:
            self._show_hint(self.hints.collect())
        except ProcessFailed as failure:
            self.refuse(f"There is no hint: {failure}")

    def _show_hint(self, move: str | None) -> None:
        if move:
            self.session.help.add("hint")
            self.playthrough.save()
            self.point_out(move)

    def _make_help(self) -> Help:
        return Help(self.window, self.game, self.help_rows())

    def _show_help(self) -> None:
        self.window.push(self._make_help())

    def _pause(self) -> None:
        self.window.push(Pause(self.window, self.session.game, self.restart, self._make_help))

    def _finish(self, seconds: float) -> None:
        news = None if self.session.game.outcome else self.playthrough.news_in_place_of_a_result()
        if news is None:
            self._show_result()
            return
        self._lingered += seconds
        if self._lingered > _LINGER_SECONDS:
            self.window.notices.clear()
            self.window.notices.say(news)
            self.attempt("next")

    def _show_result(self) -> None:
        self.result_shown = True
        self.take_over()
        verdict = self.verdict()
        if verdict is None:
            return
        ending = Ending(verdict=verdict, won=self.game.outcome == "won", camera=self.camera, timeline=self.timeline)
        actions = ResultActions(
            go_on=partial(self.attempt, "next"),
            retry=self.restart,
            new_game=partial(self.restart, new_luck=True) if self.has_luck else None,
            undo=self.undo,
            replay=self.replay,
        )
        self.window.push(self.playthrough.result(ending, actions))
