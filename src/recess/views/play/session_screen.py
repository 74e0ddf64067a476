"""A screen that keeps up with a session: it makes moves, takes them back, and has each new position animated."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial
from typing import Generic, TypeVar

from recess.content.catalog import Content
from recess.content.problems import TooMuchWork
from recess.engine.events import Event
from recess.game import IllegalMove
from recess.processes import ProcessFailed
from recess.saves.session import SEEN, Disagreement
from recess.state import State
from recess.views.kit.timeline import Timeline
from recess.views.play.autopilot import Autopilot, autopilot_for
from recess.views.play.board_screen import BoardScreen
from recess.views.play.hints import HintTracker
from recess.views.play.playthrough import Playthrough

StateT = TypeVar("StateT", bound=State)
_THINKING = "The bot is thinking."
_PATIENCE_SECONDS = 2


class SessionScreen(BoardScreen, Generic[StateT]):
    def __init__(self, playthrough: Playthrough) -> None:
        super().__init__(playthrough.window)
        self.playthrough = playthrough
        self.session = playthrough.session
        self.game = self.session.game.stage()
        """Moves go to the session, whose game may be a whole week of which this is a part."""
        self.state = self._read_state()
        self.timeline = Timeline()
        self.hints = HintTracker(self.session)
        self.bot: Autopilot | None = None
        self.idle = 0.0
        """Seconds since the last move."""
        self.best_before = 0
        """The level's best score as it stood before the last move."""
        self.result_shown = False

    @abstractmethod
    def narrow(self, state: State) -> StateT:
        """To the type of this screen's world."""

    @abstractmethod
    def position_changed(self, before: StateT, events: Sequence[Event]) -> None:
        """Animate the events. After a jump, such as an undo, there are none."""

    @property
    def content(self) -> Content:
        return self.game.content_in_play

    @property
    def has_bot(self) -> bool:
        return self.playthrough.why_no_bot() is None

    def attempt(self, move: str) -> bool:
        try:
            self._change_position(partial(self.session.play, move))
        except IllegalMove as refusal:
            self.refuse(str(refusal))
            return False
        except TooMuchWork as error:
            self.stop_at_limit(error)
            return False
        return True

    def stop_at_limit(self, error: TooMuchWork) -> None:
        self.take_over()
        self.refuse(error.problems[0].message)

    def refuse(self, reason: str) -> None:
        self.window.notices.refuse(reason)
        self.window.speaker.play("refuse")

    def undo(self) -> bool:
        """Says whether a move was taken back."""
        before = self.session.at
        if self.session.game.undoable:
            self.window.speaker.play("undo")
            self._jump(self.session.undo)
        elif before:
            self.refuse(SEEN)
        return self.session.at < before

    def redo(self) -> None:
        if self.session.can_redo:
            self.take_over()
            self._change_position(self.session.redo)

    def seek(self, at: int) -> None:
        self._jump(partial(self.session.seek, at))

    def watch(self, bot: str | None = None) -> None:
        """Let a bot play. If none is named, it is the best there is, or else the one that is playing stops."""
        was_playing = self.bot is not None
        self.take_over()
        if self.game.outcome or (was_playing and bot is None):
            return
        if reason := self.playthrough.why_no_bot():
            self.refuse(reason)
            return
        self.hints.drop()
        self.bot = autopilot_for(self.session, bot)
        self.session.help.add("bot")

    def let_bot_move(self) -> None:
        assert self.bot
        try:
            move = self.bot.next_move()
        except ProcessFailed as failure:
            self.stop_bot()
            self.refuse(f"The bot has stopped: {failure}")
            return
        if move:
            self.window.notices.withdraw(_THINKING)
            self.attempt(move)
        elif self.idle > _PATIENCE_SECONDS:
            self.window.notices.say(_THINKING)

    def stop_bot(self) -> None:
        self.window.notices.withdraw(_THINKING)
        if self.bot:
            self.bot.stop()
        self.bot = None

    def take_over(self) -> None:
        """The player has stepped in, so whatever was playing for them stops."""
        self.stop_bot()

    def closed(self) -> None:
        self.hints.drop()
        self.stop_bot()

    def content_changed(self) -> None:
        if playthrough := self.playthrough.on_new_content():
            self.window.swap(self, playthrough.screen())

    def _jump(self, change: Callable[[], None]) -> None:
        self.take_over()
        self.timeline.clear()
        self._change_position(change)

    def _change_position(self, change: Callable[[], Sequence[Event] | None]) -> None:
        try:
            events = change() or ()
        except Disagreement as disagreement:
            self.refuse(str(disagreement))
            return
        self.hints.drop()
        self.window.pacer.stay_awake()
        self.best_before = self.window.profile.progress.best(self.content.progress_name(self.game.level))
        self.playthrough.save()
        stage = self.session.game.stage()
        if stage.level != self.game.level or stage.seed != self.game.seed:
            self.window.swap(self, self.playthrough.screen())
            return
        before = self.state
        self.game = stage
        self.state = self._read_state()
        self.idle = 0
        self.result_shown = False
        self.timeline.finish()
        self.position_changed(before if events else self.state, events)

    def _read_state(self) -> StateT:
        """The session has the whole game's state at hand, but not a stage's."""
        is_whole_game = self.game is self.session.game
        return self.narrow(self.session.state if is_whole_game else self.game.state())
