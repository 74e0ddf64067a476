"""Asks for hints, and keeps one for as long as the player follows it."""

from recess.bots.advice import Hint
from recess.bots.hints import hint_for, hint_is_slow, hints_for
from recess.processes import BackgroundStream, ProcessFailed
from recess.saves.session import Session
from recess.state.common import TipState


class HintTracker:
    def __init__(self, session: Session) -> None:
        self.hint = Hint([])
        self._session = session
        self._thinking: BackgroundStream[Hint] | None = None
        self._asked_after: list[str] = []

    def ask(self) -> str | None:
        """The first move of the hint, unless it is a slow one, which `collect` gives later."""
        self.drop()
        game = self._session.game
        self._asked_after = list(self._history)
        if hint_is_slow(game, self.hint.plan):
            self._thinking = BackgroundStream(hints_for, game, self.hint.plan)
            self.hint = self.hint._replace(moves=[])
        else:
            self.hint = hint_for(game, self.hint.plan)
        return self.next_move()

    def collect(self) -> str | None:
        """The first move of a hint that has just come, which may replace one. Raises `ProcessFailed` if none will."""
        if self._thinking is None:
            return None
        try:
            hint = self._thinking.take()
        except ProcessFailed:
            self._thinking = None
            raise
        if self._thinking.is_over:
            self._thinking = None
        if hint is None:
            return None
        self.hint = hint
        return self.next_move()

    def drop(self) -> None:
        """Stop the planner. A hint that was never shown costs nothing."""
        if self._thinking:
            self._thinking.cancel()
            self._thinking = None

    def words(self, prompt: TipState | None = None) -> str | None:
        """What to tell the player now: a hint, or else the level's prompt."""
        if self.is_thinking():
            return "A hint takes some thinking. If you move, it is dropped."
        if self.next_move():
            return f"Hint: {self.why()}"
        return prompt["say"] if prompt else None

    def is_thinking(self) -> bool:
        """And has nothing to show yet."""
        return self._thinking is not None and not self.hint.moves

    def why(self) -> str:
        """Of the next move."""
        why = self.hint.why_move(len(self._history) - len(self._asked_after))
        return f"{why} It is looking further." if self._thinking and self.hint.is_provisional else why

    def next_move(self) -> str | None:
        return next(iter(self.moves_left()), None)

    def moves_left(self) -> list[str]:
        """Empty once the player has strayed from the hint."""
        followed = len(self._history) - len(self._asked_after)
        if followed < 0 or self._history != self._asked_after + self.hint.moves[:followed]:
            return []
        return self.hint.moves[followed:]

    @property
    def _history(self) -> list[str]:
        return self._session.game.history
