"""What each world must be able to say, and the one way that it is printed."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterable

from recess.engine.events import Event
from recess.game import Game
from recess.text import printable


def say(lines: Iterable[str]) -> None:
    for line in lines:
        print(printable(line))


def complain(lines: Iterable[str]) -> None:
    sys.stdout.flush()
    for line in lines:
        print(printable(line), file=sys.stderr)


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

    def progress(self, move: str) -> Iterable[str]:
        """What a report says after a move."""
        return ()

    @abstractmethod
    def closing(self) -> Iterable[str]:
        """The end of a report, and of a game at the prompt."""

    @abstractmethod
    def position(self) -> Iterable[str]:
        """All that a person needs to choose a move."""

    def news(self, events: list[Event]) -> Iterable[str]:
        """What happened that the position does not show."""
        return ()

    def annotate(self, typed: str) -> bool:
        """If a line at the prompt is a note and not a move, put it in `notes` and say so."""
        return False

    @abstractmethod
    def understand(self, typed: str) -> Iterable[str]:
        """The moves that a line at the prompt stands for. Each is to be played before the next is asked for."""
