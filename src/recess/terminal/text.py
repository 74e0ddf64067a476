"""What each world must be able to say."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence

from recess.engine.events import Event
from recess.game import Game


class WorldText(ABC):
    keeps_trash = False
    """What is picked up in the yard is of use later, so it matters which it is."""

    def __init__(self, game: Game) -> None:
        self.game = game
        self.notes: dict[str, str] = {}

    @property
    @abstractmethod
    def controls(self) -> str: ...

    def opening(self, player: str) -> Iterable[str]:
        """The start of a report."""
        return ()

    def progress(self, move: str, events: Sequence[Event]) -> Iterable[str]:
        """What a report says after a move."""
        return ()

    @abstractmethod
    def closing(self) -> Iterable[str]:
        """The end of a report, and of a game at the prompt."""

    @abstractmethod
    def position(self) -> Iterable[str]:
        """All that a person needs to choose a move."""

    def describe_events(self, events: list[Event]) -> Iterable[str]:
        """What happened that the position does not show."""
        return ()

    def look_up(self, typed: str) -> list[str]:
        """If a line at the prompt is a question and not a move, the answer."""
        return []

    def take_note(self, typed: str) -> bool:
        """If a line at the prompt is a note and not a move, put it in `notes` and say so."""
        return False

    @abstractmethod
    def moves_for(self, typed: str) -> Iterable[str]:
        """The moves that a line at the prompt stands for. Each is to be played before the next is asked for."""
