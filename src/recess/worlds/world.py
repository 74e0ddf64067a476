"""What `Game` asks of a world, and the half of it that all worlds on a scene share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, Protocol, Self, TypeVar

from recess.components import component_types
from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.engine import snapshot
from recess.engine.board import Board
from recess.engine.events import Ended, Event
from recess.engine.rng import Rng
from recess.engine.scene import Rules, Scene, Streams
from recess.engine.snapshot import Json
from recess.state.common import Outcome

L = TypeVar("L")
T = TypeVar("T")


class IllegalMove(Exception):
    """A move was refused and nothing has changed. The text is the reason, fit to show to a player."""


class Stage(NamedTuple):
    """A game of one world inside a game of another."""

    content: Content
    level: str
    definition: Level
    seed: int
    world: "World"
    moves: int
    """How many of the latest moves were its own."""


class World(Protocol):
    goal: str

    @property
    def outcome(self) -> Outcome | None: ...
    @property
    def turn(self) -> int: ...
    def spectating(self) -> bool: ...
    def whereabouts(self) -> str: ...
    def stage(self) -> Stage | None: ...
    def moves(self) -> Sequence[str]: ...
    def apply(self, move: str) -> list[Event]: ...
    def state(self) -> Json: ...
    def clone(self, seed: int | None) -> Self: ...
    def snapshot(self) -> Json: ...
    def restore(self, captured: Json) -> None: ...


class SceneWorld(ABC, Generic[L]):
    """All that changes lives in the scene, so cloning or capturing the scene is enough."""

    goal: str
    rules: ClassVar[Rules]

    def __init__(self, content: Content, level: L, seed: int) -> None:
        self.content, self.level = content, level
        self.scene = Scene(self._board(), self.rules, content.blueprint, _streams(seed))
        self._set_up(Rng.stream(seed, "set-up"))

    @property
    def outcome(self) -> Outcome | None:
        return self.scene.clock.outcome

    @property
    def turn(self) -> int:
        return self.scene.clock.turn

    def spectating(self) -> bool:
        return False

    def whereabouts(self) -> str:
        return f"turn {self.turn}"

    def stage(self) -> Stage | None:
        return None

    def moves(self) -> Sequence[str]:
        self.scene.enter()
        return self._moves()

    def apply(self, move: str) -> list[Event]:
        scene = self.scene
        if scene.clock.outcome:
            raise IllegalMove("The game is over.")
        scene.enter()
        scene.events = []
        self._play(move)
        if outcome := scene.clock.outcome:
            scene.events.append(Ended(outcome))
        return scene.events

    def state(self) -> Json:
        self.scene.enter()
        return self._state()

    def clone(self, seed: int | None) -> Self:
        twin = shallow_copy(self)
        twin.scene = self.scene.clone(None if seed is None else _streams(seed))
        return twin

    def snapshot(self) -> Json:
        return snapshot.capture(self.scene)

    def restore(self, captured: Json) -> None:
        self.scene = snapshot.restore(self.scene, captured, component_types())

    @abstractmethod
    def _board(self) -> Board: ...

    @abstractmethod
    def _set_up(self, rng: Rng) -> None: ...

    @abstractmethod
    def _moves(self) -> Sequence[str]: ...

    @abstractmethod
    def _play(self, move: str) -> None:
        """Refuse before changing anything."""

    @abstractmethod
    def _state(self) -> Json: ...


def shallow_copy(original: T) -> T:
    """As `copy.copy`, in a fifth of the time."""
    twin = object.__new__(type(original))
    twin.__dict__.update(original.__dict__)
    return twin


def _streams(seed: int) -> Streams:
    return Rng.stream(seed, "rules"), Rng.stream(seed, "rivals")
