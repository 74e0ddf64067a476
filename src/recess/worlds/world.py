"""What `Game` asks of a world."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol, Self

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.engine.events import Event
from recess.engine.snapshot import Json
from recess.state import State
from recess.state.common import Outcome


class IllegalMove(Exception):
    """A move was refused and nothing has changed. The text is the reason, fit to show to a player."""


class Stage(NamedTuple):
    """A game of one world inside a game of another."""

    content: Content
    level: str
    definition: Level
    seed: int
    world: "World"
    moves: int = 0
    """How many of the latest moves were its own."""


class World(Protocol):
    goal: str
    content: Content
    """As it is played with."""

    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def turn(self) -> int: ...
    def spectating(self) -> bool: ...
    def undoable(self) -> int | None: ...
    def whereabouts(self) -> str: ...
    def stage(self) -> Stage | None: ...
    def moves(self) -> Sequence[str]: ...
    def apply(self, move: str) -> list[Event]: ...
    def state(self) -> State: ...
    def clone(self, seed: int | None, chances: bool | None) -> Self: ...
    def snapshot(self) -> Json: ...
    def restore(self, captured: Json) -> None: ...
