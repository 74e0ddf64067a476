"""The half of a week that the fixed weeks and the school years share."""

import copy
from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, Generic, Self, TypeVar

from pydantic import TypeAdapter

from recess.content.catalog import Content
from recess.engine.events import Ended, Event
from recess.engine.snapshot import Json
from recess.state.common import Outcome
from recess.text import slug, suggestion
from recess.worlds.fair.kit import Kit
from recess.worlds.world import IllegalMove, Stage

NEXT = "next"
SEEDS = 1_000_000


@dataclass(kw_only=True)
class StagedWeek(Kit):
    seed: int
    """Of the luck that is still to come."""
    turns: int = 0
    """Of the stages before this one."""
    stage_seed: int = 0
    stage_moves: int = 0


W = TypeVar("W", bound=StagedWeek)


class WeekWorld(ABC, Generic[W]):
    """While a stage is being played, every move is the stage's. The rest are the choices in between."""

    def __init__(self, content: Content, week: W) -> None:
        self.content = content
        self._week = week
        self._stage: Stage | None = None

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @property
    def turn(self) -> int:
        return self._week.turns + (self._stage.world.turn if self._stage else 0)

    def spectating(self) -> bool:
        return self._stage is not None and not self._stage.world.outcome and self._stage.world.spectating()

    def undoable(self) -> int | None:
        return None

    def stage(self) -> Stage | None:
        return self._stage._replace(moves=self._week.stage_moves) if self._stage else None

    def moves(self) -> Sequence[str]:
        if self._stage and not self._stage.world.outcome:
            return self._stage.world.moves()
        return self._choices()

    def apply(self, move: str) -> list[Event]:
        if self.outcome:
            raise IllegalMove("The game is over.")
        if self._stage and not self._stage.world.outcome:
            events = self._play_stage(self._stage, move)
            self._week.stage_moves += 1
            return [event for event in events if not isinstance(event, Ended)]
        self._choose([slug(word) for word in move.split()], move)
        return [Ended(self.outcome)] if self.outcome else []

    def clone(self, seed: int | None, chances: bool | None) -> Self:
        twin = copy.copy(self)
        twin._week = copy.copy(self._week)
        if seed is not None:
            twin._week.seed = seed
        if self._stage:
            twin._stage = self._stage._replace(world=self._stage.world.clone(seed, chances))
        return twin

    def snapshot(self) -> Json:
        week = self._adapter().dump_python(self._week, mode="json")
        return {"week": week, "stage": self._stage.world.snapshot() if self._stage else None}

    def restore(self, captured: Json) -> None:
        self._week = self._adapter().validate_python(captured["week"])
        self._stage = self._open_stage()
        if self._stage:
            self._stage.world.restore(captured["stage"])

    def _check_is_a_choice(self, words: list[str], move: str) -> None:
        if " ".join(words) not in self._choices():
            raise IllegalMove(f"That is no move just now; {suggestion(move, self._choices())}")

    def _change_stage(self, seed: int) -> None:
        """To that of the week's phase, if it has one."""
        week = self._week
        week.turns = self.turn
        week.stage_moves = 0
        week.stage_seed = seed
        self._stage = self._open_stage()

    def _adapter(self) -> TypeAdapter[Any]:
        model: type = type(self._week)
        return _adapter_for(model)

    @abstractmethod
    def _choices(self) -> list[str]:
        """The moves between two stages."""

    @abstractmethod
    def _choose(self, words: list[str], move: str) -> None:
        """Refuse before changing anything."""

    @abstractmethod
    def _play_stage(self, stage: Stage, move: str) -> list[Event]: ...

    @abstractmethod
    def _open_stage(self) -> Stage | None: ...


@cache
def _adapter_for(week: Any) -> TypeAdapter[Any]:
    return TypeAdapter(week)
