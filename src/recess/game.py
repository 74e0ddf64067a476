"""The one door to the rules."""

import copy
import secrets
from collections.abc import Mapping, Sequence
from typing import Any, Self

from recess.content.catalog import Content
from recess.content.definitions import KINDS
from recess.content.definitions.base import Level
from recess.engine.events import Event
from recess.engine.snapshot import Json
from recess.state import State
from recess.state.common import Outcome
from recess.worlds.registry import WORLDS
from recess.worlds.world import IllegalMove, World

__all__ = ["Game", "IllegalMove", "Json"]


class Game:
    """One play of one level. The same content, level, seed and moves give the same game everywhere.

    esper has one current world for the whole process, so play in parallel with processes and not with threads.
    """

    def __init__(
        self, content: Content, level: str, seed: int | None = None, overrides: Mapping[str, Any] | None = None
    ) -> None:
        """Start a level such as "colony.full". Without a seed, one is drawn. `overrides` patch the level's keys."""
        self.content = content
        self.world, level_id = content.find(level)
        self.level = f"{self.world}.{level_id}"
        self.definition = content.level(level, overrides)
        self.overrides = copy.deepcopy(dict(overrides or {}))
        self._begin(seed)

    @classmethod
    def of_level(cls, content: Content, definition: Level, seed: int) -> Self:
        """For trying things out in a level that is in no file. Such a game cannot be saved."""
        game = object.__new__(cls)
        game.content = content
        game.world = next(world for world in WORLDS if isinstance(definition, KINDS[world]))
        game.level = f"{game.world}.trial"
        game.definition = definition
        game.overrides = {}
        game._begin(seed)
        return game

    @property
    def content_in_play(self) -> Content:
        """`content` with the level's own patches, such as a night's recharges."""
        return self._world.content

    @property
    def outcome(self) -> Outcome | None:
        return self._world.outcome

    @property
    def turn(self) -> int:
        """Turns completed."""
        return self._world.turn

    @property
    def goal(self) -> str:
        return self._world.goal

    @property
    def whereabouts(self) -> str:
        """How far along it is, in a few words."""
        return self._world.whereabouts()

    @property
    def spectating(self) -> bool:
        """The player has nothing left to decide, but the game goes on: its only move plays it out."""
        return not self.outcome and self._world.spectating()

    @property
    def undoable(self) -> int:
        """How many of the latest moves a player may take back. In a school year, what has been seen stays seen."""
        limit = self._world.undoable()
        return len(self.history) if limit is None else limit

    def moves(self) -> list[str]:
        """The legal moves; none once the game is over."""
        return list(self.options())

    def options(self) -> Sequence[str]:
        """The same, valid only until the next move. To take one from a huge mountain, the rest are not spelt out."""
        return () if self.outcome else self._world.moves()

    def apply(self, move: str) -> list[Event]:
        """Play a move and return what happened. Raises `IllegalMove` with the reason, and then nothing has changed."""
        if not isinstance(move, str):
            raise IllegalMove(f"A move is text, not {type(move).__name__}.")
        events = self._world.apply(move)
        self.history.append(move)
        return events

    def state(self) -> State:
        """What the player can see, as a new dict of plain JSON values."""
        return self._world.state()

    def clone(self, seed: int | None = None, *, chances: bool | None = None) -> Self:
        """An independent game with the same future or, given a seed, with the luck still to come drawn anew.

        With `chances`, every ability that has a `chance` works in it (True), or none does (False).
        """
        twin = self._alias()
        twin.overrides = copy.deepcopy(self.overrides)
        twin.history = self.history.copy()
        twin._world = self._world.clone(seed, chances)
        return twin

    def __copy__(self) -> Self:
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> Self:
        """The content never changes, so the copy can share it."""
        return self.clone()

    def stage(self) -> Self:
        """What is being played just now: this game or, in a fair, a copy of today's yard, mountain or colony."""
        stage = self._world.stage()
        if stage is None:
            return self
        inner = self._alias()
        inner.content = stage.content
        inner.world = stage.level.partition(".")[0]
        inner.level = stage.level
        inner.definition = stage.definition
        inner.overrides = {}
        inner.seed = stage.seed
        inner.history = self.history[len(self.history) - stage.moves :]
        inner._world = stage.world.clone(None, None)
        return inner

    def again(self, seed: int | None = None) -> Self:
        """The same level from its start. Without a seed, one is drawn."""
        fresh = self._alias()
        fresh._begin(seed)
        return fresh

    def _alias(self) -> Self:
        """Another object with the very same attributes, of which the caller replaces those that change."""
        other = object.__new__(type(self))
        vars(other).update(vars(self))
        return other

    def _begin(self, seed: int | None) -> None:
        if seed is None:
            seed = self.definition.own_seed() or secrets.randbelow(1_000_000)
        self.seed = seed
        self.history: list[str] = []
        self._world: World = WORLDS[self.world].start(self.content, self.definition, self.seed)

    def _snapshot(self) -> Json:
        """Everything, secrets and luck included, as JSON values. For saves, and never for views or bots."""
        return self._world.snapshot()

    def _restore(self, snapshot: Json) -> None:
        self._world.restore(snapshot)
