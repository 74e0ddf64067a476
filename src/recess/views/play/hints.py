"""Asks for hints, and keeps one for as long as the player follows it."""

from recess.bots.advice import Hint
from recess.bots.hints import hint_for, hint_is_slow
from recess.processes import BackgroundCall
from recess.saves.session import Session
from recess.state.common import TipState


class HintTracker:
    def __init__(self, session: Session) -> None:
        self.hint = Hint([])
        self._session = session
        self._thinking: BackgroundCall[Hint] | None = None
        self._asked_after: list[str] = []

    def ask(self) -> str | None:
        """The first move of the hint, unless it is a slow one, which `collect` gives later."""
        self.drop()
        game = self._session.game
        self._asked_after = list(self._history)
        if hint_is_slow(game):
            self._thinking = BackgroundCall(hint_for, game, self.hint.plan)
            self.hint = self.hint._replace(moves=[])
        else:
            self.hint = hint_for(game, self.hint.plan)
        return self.next_move()

    def collect(self) -> str | None:
        """The first move of a hint that has just come. Raises `ProcessFailed` if none will."""
        if self._thinking is None or not self._thinking.answer.done():
            return None
        answer = self._thinking.answer
        self._thinking = None
        self.hint = answer.result()
        return self.next_move()

    def drop(self) -> None:
        """Stop the planner. A hint that was never shown costs nothing."""
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def words(self, prompt: TipState | None = None) -> str | None:
        """What to tell the player now: a hint, or else the level's prompt."""
        if self.is_thinking():
            return "The planner is thinking. If you move, the hint is dropped."
        if self.next_move():
            return f"Hint: {self.hint.why}"
        return prompt["say"] if prompt else None

    def is_thinking(self) -> bool:
        return self._thinking is not None

    def next_move(self) -> str | None:
        return next(iter(self.moves_left()), None)

    def moves_left(self) -> list[str]:
        """None once the player has strayed from the hint."""
        followed = len(self._history) - len(self._asked_after)
        if followed < 0 or self._history != self._asked_after + self.hint.moves[:followed]:
            return []
        return self.hint.moves[followed:]

    @property
    def _history(self) -> list[str]:
        return self._session.game.history
