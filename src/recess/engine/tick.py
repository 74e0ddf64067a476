from collections.abc import Iterable, Mapping, Set
from typing import TypeVar, overload

from recess.components.common.area import Aimed
from recess.engine.board import Board
from recess.engine.layer import Layer
from recess.engine.query import Row

A = TypeVar("A")
B = TypeVar("B")
AimedA = TypeVar("AimedA", bound=Aimed)


class Tick:
    """One run of a world's systems, for some of the entities of one layer."""

    def __init__(self, layer: str, actors: set[int], number: int, layers: Mapping[str, Layer], board: Board) -> None:
        self.layer = layer
        self.actors = actors
        """A system takes out whoever may do no more. So does leaving the board, so the dead never act."""
        self.steps: dict[int, int] = {}
        """The place that each wants to go to, which for a wait is its own. `Movement` takes them there."""
        self.moved: list[int] = []
        """Those whose step was not a wait, once `Movement` has run."""
        self.again: set[int] = set()
        """The actors of a further tick, straight after this one."""
        self.number = number
        """0, and then 1, 2 and so on for those further ticks."""
        self.repeating = frozenset(actors if number else ())
        """Those for whom this is such a further tick."""
        self._own = layers[layer]
        self._layers = layers
        self._board = board
        self._learners: dict[type, set[int]] = {}

    @overload
    def query(self, a: type[AimedA], /, *, with_target: bool) -> Iterable[tuple[int, AimedA]]: ...
    @overload
    def query(self, a: type[A], /) -> Iterable[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /, *, at: Set[int] | None = None) -> Iterable[tuple[int, A, B]]: ...
    def query(self, *types: type, at: Set[int] | None = None, with_target: bool = False) -> Iterable[Row]:
        """`Scene.query` for this tick's actors: all, those `at` some places, or those with somebody in their aim.

        It is lazy, so one who stops being an actor in the middle of the loop is passed over. So is one who got the
        first of these components in this very tick, because its system may not be in play until the next.
        """
        query = self._own.query(types)
        if not query.rows:
            return ()
        if with_target:
            rows = query.with_target(self.actors, self.layer, self._layers, self._board)
        else:
            entities = query.order() if at is None else self._own.at_any(at)
            rows = filter(None, map(query.rows.get, filter(self.actors.__contains__, entities)))
        if self._learners and types[0] in self._learners:
            return (row for row in rows if row[0] not in self._learners[types[0]])
        return rows

    def arrivals(self, places: Set[int]) -> list[int]:
        """Those whose step has ended in one of these places, in the order of the steps."""
        if not self.steps or self._own.occupied.isdisjoint(places):
            return []
        return [entity for entity, place in self.steps.items() if place in places]

    def interrupt(self, entity: int) -> None:
        """It does no more in this tick."""
        self.actors.discard(entity)
        self.steps.pop(entity, None)

    def note_gain(self, entity: int, types: Iterable[type]) -> None:
        for gained in types:
            self._learners.setdefault(gained, set()).add(entity)

    def forget(self, entity: int) -> None:
        """It has left the board."""
        self.interrupt(entity)
        self.again.discard(entity)
