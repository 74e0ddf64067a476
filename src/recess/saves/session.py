"""A game with a past and a future. This one layer gives every world undo, redo, restart and replay."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple

from recess.content.problems import TooMuchWork
from recess.engine.events import Event
from recess.game import Game, IllegalMove, Json
from recess.saves.fingerprint import fingerprint
from recess.state import State
from recess.text import quoted

SEEN = "What has been seen cannot be taken back, except in a practice week."
_MOVES_BETWEEN_CHECKPOINTS = 25


class Disagreement(Exception):
    """A recorded move no longer does what it did. The session stays where it was."""


class Checkpoint(NamedTuple):
    at: int
    """After so many moves."""
    snapshot: Json


class Remainder(NamedTuple):
    """The end of a record that the reloaded content does not allow. The next reload tries it again."""

    moves: tuple[str, ...] = ()
    made: int = 0
    """How many of them had been made, and not undone."""


class Session:
    """Luck is part of a position, so a move that is undone and made again turns out the same."""

    def __init__(self, start: Game, record: Iterable[tuple[str, str]] = ()) -> None:
        self.game = start
        self.state: State = start.state()
        self.record = list(record)
        """Each move with the fingerprint of the state that it led to. Those from `at` on are the ones to redo."""
        self.help: set[str] = set()
        """Which of "undo", "hint" and "bot" the player has had in this game."""
        self.notes: dict[str, str] = {}
        """What the player has jotted down, such as a mark on a room. They are no moves, so undo leaves them."""
        self.remainder = Remainder()
        self._checkpoints = {0: start._snapshot()}
        self._last_whole = 0

    @property
    def at(self) -> int:
        return len(self.game.history)

    @property
    def is_earnest(self) -> bool:
        """The level is as it is written, and a person plays it."""
        return not self.game.overrides and "bot" not in self.help

    @property
    def can_redo(self) -> bool:
        return self.at < len(self.record)

    def play(self, move: str) -> list[Event]:
        """After `IllegalMove` or `TooMuchWork`, the session is where it was."""
        at = self.at
        try:
            events = self._apply(move)
        except TooMuchWork:
            self.recover()
            raise
        if at < len(self.record):
            self._checkpoints = {made: snapshot for made, snapshot in self._checkpoints.items() if made <= at}
        self.record[at:] = [(move, fingerprint(self.game.world, self.state))]
        self.remainder = Remainder()
        self._finish_move()
        return events

    def note(self, subject: str, note: str | None) -> None:
        if note is None:
            self.notes.pop(subject, None)
        else:
            self.notes[subject] = note

    def undo(self) -> None:
        """Back to the player's last decision."""
        if not self.game.undoable:
            return
        self.seek(self.at - 1)
        self.help.add("undo")
        while self.game.undoable and self.game.spectating:
            self.seek(self.at - 1)

    def redo(self) -> list[Event]:
        with self._all_or_nothing():
            return self._replay_next()

    def seek(self, at: int) -> None:
        """Go to the position after so many moves."""
        at = max(0, min(at, len(self.record)))
        checkpoint = self._nearest_checkpoint(at)
        with self._all_or_nothing():
            if not checkpoint <= self.at <= at:
                self._restore_to(checkpoint, self._checkpoints[checkpoint])
            while self.at < at:
                self._replay_next()

    def recover(self) -> None:
        """After an error that may have left a move half made: back to the last whole one."""
        at = self._last_whole
        checkpoint = self._nearest_checkpoint(at)
        self._restore_to(checkpoint, self._checkpoints[checkpoint])
        self.seek(at)

    def resume(self, snapshot: Json) -> None:
        """Jump to the end of the record without playing it, so that it opens whatever the rules now say."""
        self._restore_to(len(self.record), snapshot)
        self._checkpoints[self.at] = snapshot

    def earlier_checkpoint(self) -> Checkpoint | None:
        """For a save: far enough back for a run of undos, and near enough to be quick. None if the start will do."""
        at = self._nearest_checkpoint(max(0, self.at - _MOVES_BETWEEN_CHECKPOINTS))
        return Checkpoint(at, self._checkpoints[at]) if at else None

    def add_checkpoint(self, checkpoint: Checkpoint) -> None:
        self._checkpoints[checkpoint.at] = checkpoint.snapshot

    def _nearest_checkpoint(self, at: int) -> int:
        """The last one that is not after so many moves."""
        return max(made for made in self._checkpoints if made <= at)

    @contextmanager
    def _all_or_nothing(self) -> Iterator[None]:
        at = self.at
        snapshot = self.game._snapshot()
        try:
            yield
        except Disagreement:
            self._restore_to(at, snapshot)
            raise

    def _restore_to(self, at: int, snapshot: Json) -> None:
        self.game._restore(snapshot)
        self.game.history = [move for move, _ in self.record[:at]]
        self.state = self.game.state()
        self._last_whole = at

    def _replay_next(self) -> list[Event]:
        move, expected = self.record[self.at]
        stopped = f"The record and the rules no longer agree at move {self.at + 1}, {quoted(move)}"
        try:
            events = self._apply(move)
        except (IllegalMove, TooMuchWork) as refusal:
            raise Disagreement(f"{stopped}: {refusal}") from None
        if fingerprint(self.game.world, self.state) != expected:
            raise Disagreement(f"{stopped}: it now has another result.")
        self._finish_move()
        return events

    def _apply(self, move: str) -> list[Event]:
        events = self.game.apply(move)
        self.state = self.game.state()
        return events

    def _finish_move(self) -> None:
        self._last_whole = self.at
        if self.at % _MOVES_BETWEEN_CHECKPOINTS == 0:
            self._checkpoints[self.at] = self.game._snapshot()


def carried_over(session: Session, fresh: Game) -> Session:
    """A session's moves on a new start, as far as they are legal. The rest are kept until another move is made."""
    moves = [*(move for move, _ in session.record), *session.remainder.moves]
    at = session.at if session.can_redo else session.at + session.remainder.made
    carried = Session(fresh)
    carried.help = set(session.help)
    carried.notes = dict(session.notes)
    with suppress(IllegalMove, TooMuchWork):
        for move in moves:
            carried.play(move)
    carried.remainder = Remainder(tuple(moves[carried.at :]), made=max(0, at - carried.at))
    carried.seek(at)
    return carried
