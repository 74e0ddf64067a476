"""The ways in which turns end without a key press for each. All of them make ordinary moves."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from recess.bots.colony.forecast import Forecast, forecast
from recess.bots.colony.stops import Situation, peril, reason_to_stop
from recess.bots.colony.sure_win import WinCheck
from recess.engine.events import Event
from recess.game import Game

_AUTO_PLAY_SECONDS = 3
_SHORTEST_TURN_SECONDS = 0.4


class Mode(Enum):
    BY_HAND = auto()
    AUTO_PLAY = auto()
    """A turn every few seconds, whatever happens."""
    PLAYING_ON = auto()
    """Until there is something to decide."""
    FINISHING = auto()
    """A level that is won already, without animation."""


class TurnPace:
    def __init__(self, game: Game, position: Situation, say: Callable[[str], None]) -> None:
        self.mode = Mode.BY_HAND
        self._say = say
        self._reason: str | None = None
        """To stop, once the turn has been shown."""
        self._waited = 0.0
        self._game = game
        self._position = position
        self._ahead: Forecast | None = None
        self._win_check = WinCheck(game, position.state)

    @property
    def countdown(self) -> float | None:
        """From 0 to 1, in auto-play."""
        return min(1, self._waited / _AUTO_PLAY_SECONDS) if self.mode is Mode.AUTO_PLAY else None

    @property
    def is_won(self) -> bool:
        return self._win_check.is_won

    @property
    def _is_hurrying(self) -> bool:
        return self.mode in (Mode.PLAYING_ON, Mode.FINISHING)

    def stop(self) -> None:
        self.mode = Mode.BY_HAND

    def interrupt(self) -> None:
        """The player has something in mind. Auto-play is meant to go on meanwhile."""
        if self._is_hurrying:
            self.stop()

    def switch_auto_play(self) -> None:
        self.mode = Mode.BY_HAND if self.mode is Mode.AUTO_PLAY else Mode.AUTO_PLAY
        self._waited = 0

    def switch_playing_on(self) -> str | None:
        """Returns why not, if it does not begin."""
        if self._is_hurrying:
            self.stop()
            return None
        if reason := peril(self._look_ahead()):
            self.stop()
            return reason
        self.mode = Mode.FINISHING if self.is_won else Mode.PLAYING_ON
        self._reason = None
        self._waited = _SHORTEST_TURN_SECONDS
        return None

    def follow(self, game: Game, position: Situation, events: Sequence[Event], ahead: Forecast | None) -> None:
        """After every move."""
        before = self._position
        self._game = game
        self._position = position
        self._ahead = ahead
        self._win_check = WinCheck(game, position.state)
        has_turned = position.state["turn"] != before.state["turn"]
        if has_turned:
            self._waited = 0
        if game.outcome or not has_turned:
            self.interrupt()
        elif self.mode is Mode.FINISHING:  # The real luck can be worse than any that was tried.
            self._reason = peril(self._look_ahead())
        elif self.mode is Mode.PLAYING_ON:
            self._reason = reason_to_stop(game.content_in_play, before, events, position, self._look_ahead())

    def tick(self, seconds: float, *, at_rest: bool) -> bool:
        """Says whether to end a turn now. `at_rest` means that the last move has been shown."""
        self._waited += seconds
        if self.mode is Mode.FINISHING:
            return self._goes_on()
        self._win_check.step()
        if self.mode is not Mode.PLAYING_ON:
            return self.mode is Mode.AUTO_PLAY and self._waited >= _AUTO_PLAY_SECONDS
        if not at_rest or self._waited < _SHORTEST_TURN_SECONDS:
            return False
        if self.is_won:  # So there is no need of the card that has become ready, nor fear of the wave.
            self.mode = Mode.FINISHING
            return True
        return self._goes_on()

    def _goes_on(self) -> bool:
        if self._reason:
            self.stop()
            self._say(self._reason)
        return self._reason is None

    def _look_ahead(self) -> Forecast | None:
        """Even if the player has switched the forecast off."""
        return self._ahead or forecast(self._game, self._position.state)
