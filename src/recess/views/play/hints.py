"""Asks for hints, and keeps one for as long as the player follows it."""

from concurrent.futures import Future
from functools import partial

from recess.bots.advice import Hint
from recess.bots.hints import ask_for_hint
from recess.game import Game
from recess.saves.save_file import Recorder
from recess.saves.session import Session
from recess.state.common import TipState


class HintTracker:
    def __init__(self, session: Session) -> None:
        self.hint = Hint([])
        self._session = session
        self._answer: Future[Hint] | None = None
        self._asked_after: list[str] = []

    def ask(self, stage: Game, recorder: Recorder) -> None:
        self._asked_after = list(self._history)
        self._answer = ask_for_hint(stage, partial(recorder.document, self._session), self.hint.plan)
        self.hint = self.hint._replace(moves=[])

    def collect(self) -> str | None:
        """The first move of a hint that has just come. Raises whatever kept the planner from starting."""
        answer = self._answer
        if answer is None or not answer.done():
            return None
        self._answer = None
        self.hint = answer.result()
        if self._history != self._asked_after:  # One that the game has moved past is never shown, and costs nothing.
            self.hint = self.hint._replace(moves=[])
        return self.next_move()

    def words(self, prompt: TipState | None = None) -> str | None:
        """What to tell the player now: a hint, or else the level's prompt."""
        if self.is_thinking():
            return "The planner is thinking. If you move, the hint is dropped."
        if self.next_move():
            return f"Hint: {self.hint.why}"
        return prompt["say"] if prompt else None

    def is_thinking(self) -> bool:
        return self._answer is not None and self._history == self._asked_after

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
