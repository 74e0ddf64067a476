"""The half of a world that the colony, the yard and the mountain share."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, Self, TypeVar

from recess.content.blueprints import ContentBlueprints
from recess.content.catalog import Content
from recess.content.problems import Problem, TooMuchWork
from recess.engine import snapshot
from recess.engine.board import Board
from recess.engine.events import Ended, Event
from recess.engine.rng import Rng
from recess.engine.rules import Rules
from recess.engine.scene import Scene
from recess.engine.snapshot import Json
from recess.engine.work import OverLimit
from recess.state import State
from recess.state.common import Outcome
from recess.text import quoted
from recess.worlds.world import IllegalMove, Stage

L = TypeVar("L")


class SceneWorld(ABC, Generic[L]):
    """All that changes lives in the scene, so cloning or capturing the scene is enough.

    The abstract methods, but for `_board`, are called inside the scene's esper world.
    """

    goal: str
    rules: ClassVar[Rules]

    def __init__(self, content: Content, level: L, seed: int) -> None:
        self.content = content
        self.level = level
        self.scene = Scene(self._board(), self.rules, ContentBlueprints(content), *_streams(seed))
        try:
            with self.scene.esper_world:
                self._set_up(Rng.stream(seed, "set-up"))
        except OverLimit as over:
            raise TooMuchWork([self._blame(over)]) from None

    @property
    def outcome(self) -> Outcome | None:
        return self.scene.clock.outcome

    @property
    def turn(self) -> int:
        return self.scene.clock.turn

    def spectating(self) -> bool:
        return False

    def undoable(self) -> int | None:
        return None

    def whereabouts(self) -> str:
        return f"turn {self.turn}"

    def stage(self) -> Stage | None:
        return None

    def moves(self) -> Sequence[str]:
        with self.scene.esper_world:
            return self._moves()

    def apply(self, move: str) -> list[Event]:
        scene = self.scene
        if scene.clock.outcome:
            raise IllegalMove("The game is over.")
        try:
            scene.begin_move()
            with scene.esper_world:
                self._play(move)
        except OverLimit as over:
            raise TooMuchWork([self._blame(over)]) from None
        if outcome := scene.clock.outcome:
            scene.events.append(Ended(outcome))
        return scene.events

    def state(self) -> State:
        with self.scene.esper_world:
            return self._state()

    def clone(self, seed: int | None, chances: bool | None) -> Self:
        twin = copy.copy(self)
        if seed is None:
            twin.scene = self.scene.clone(self.scene.rng.copy(), self.scene.rival_rng.copy())
        else:
            twin.scene = self.scene.clone(*_streams(seed))
        twin.scene.rng.loaded = chances
        return twin

    def snapshot(self) -> Json:
        return snapshot.capture(self.scene)

    def restore(self, captured: Json) -> None:
        self.scene = snapshot.restore(self.scene, captured)

    def _blame(self, over: OverLimit) -> Problem:
        path = tuple(over.ability.split(".", 1))
        entry = self.content.drafts[over.layer, over.kind].blame(path)
        message = f"{quoted(over.ability)} takes one turn past its limit of {over.limit}"
        return entry.problem(path, f"{message}, so the game stops here; use fewer of them at once")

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
    def _state(self) -> State: ...


def _streams(seed: int) -> tuple[Rng, Rng]:
    return Rng.stream(seed, "rules"), Rng.stream(seed, "rivals")
