"""A bot that plays for the player, without ever holding up a frame for long."""

from typing import Protocol

from recess.bots import bot_for, moves_by, slow_bot, usual_bot
from recess.game import Game
from recess.processes import BackgroundStream
from recess.saves.session import Session


class Autopilot(Protocol):
    is_thinking: bool
    """It had no move when it was last asked."""

    def next_move(self) -> str | None:
        """None while it is thinking. Raises `ProcessFailed` if it cannot go on."""

    def stop(self) -> None: ...


class QuickPilot:
    """It plays the stage that is on the screen."""

    is_thinking = False

    def __init__(self, session: Session, bot: str) -> None:
        self._session = session
        self._bot = bot_for(session.game.stage(), bot)

    def next_move(self) -> str:
        return self._bot.choose(self._session.game.stage())

    def stop(self) -> None:
        """It has started nothing."""


class BackgroundPilot:
    """It plays on ahead in another process, and begins again if the player puts in a move."""

    def __init__(self, session: Session, bot: str) -> None:
        self._session = session
        self._bot = bot
        self.is_thinking = False
        self._begin(session.game)

    def next_move(self) -> str | None:
        game = self._session.game
        if game.history != self._expected:
            self.stop()
            self._begin(game)
        move = self._moves.take()
        self.is_thinking = move is None
        if move:
            self._expected.append(move)
        return move

    def stop(self) -> None:
        self._moves.cancel()

    def _begin(self, game: Game) -> None:
        self._expected = list(game.history)
        self._moves = BackgroundStream(moves_by, game, self._bot)


def autopilot_for(session: Session, bot: str | None) -> Autopilot:
    """If no bot is named, the best that the game has."""
    game = session.game
    if bot is None and (planner := slow_bot(game)):
        return BackgroundPilot(session, planner)
    return QuickPilot(session, bot or usual_bot(game.stage()))
