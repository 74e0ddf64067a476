"""Asks for hints, and keeps one for as long as the player follows it."""

from __future__ import annotations

from concurrent.futures import Future
from subprocess import SubprocessError
from typing import TYPE_CHECKING

from recess.bots.advice import Hint
from recess.bots.hints import ask_for_hint

if TYPE_CHECKING:
    from recess.views.play.screen import PlayScreen


class HintTracker:
    def __init__(self, screen: PlayScreen) -> None:
        self._screen = screen
        self._thinking: Future[Hint] | None = None
        self._asked_after: list[str] = []
        self.hint = Hint([])

    def ask(self) -> None:
        screen = self._screen
        if move := self.next_move():
            screen.point_out(move)
        if move or screen.game.outcome or screen.game.spectating or self.is_thinking():
            return
        self._asked_after = list(self._history)
        self._thinking = ask_for_hint(screen.game, screen.playthrough.document, self.hint.plan)
        self.hint = self.hint._replace(moves=[])
        self.tick()

    def tick(self) -> None:
        if not (self._thinking and self._thinking.done()):
            return
        thought, self._thinking = self._thinking, None
        try:
            hint = thought.result()
        except (OSError, SubprocessError):
            self._screen.refuse("The planner could not be started, so there is no hint.")
            return
        self.hint = hint if self._asked_after == self._history else hint._replace(moves=[])
        if move := self.next_move():  # One that the game has moved past is never shown, and costs nothing.
            self._screen.helped("hint")
            self._screen.point_out(move)

    def words(self) -> str | None:
        """What to tell the player now: a hint, or else the level's prompt."""
        if self.is_thinking():
            return "The planner is thinking. If you move, the hint is dropped."
        if self.next_move():
            return f"Hint: {self.hint.why}"
        prompt = self._screen.state.get("prompt")
        return prompt["say"] if prompt else None

    def is_thinking(self) -> bool:
        return self._thinking is not None and self._asked_after == self._history

    def next_move(self) -> str | None:
        return next(iter(self.moves_left()), None)

    def moves_left(self) -> list[str]:
        moves, followed = self.hint.moves, len(self._history) - len(self._asked_after)
        return moves[followed:] if followed >= 0 and self._history == self._asked_after + moves[:followed] else []

    @property
    def _history(self) -> list[str]:
        return self._screen.session.game.history
