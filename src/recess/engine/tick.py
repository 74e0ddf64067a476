from collections.abc import Collection, Iterable, Set
from typing import TypeVar, overload

from recess.engine.layer import Layer
from recess.engine.query import Row

A = TypeVar("A")
B = TypeVar("B")


class Tick:
    """One run of a world's systems, for some of the entities of one layer."""

    __slots__ = ("_index", "actors", "again", "layer", "moved", "number", "steps")

    def __init__(self, layer: str, index: Layer, actors: set[int], steps: dict[int, int], number: int) -> None:
        self.layer = layer
        self.actors = actors
        """A system takes out whoever may do no more. So does leaving the board, so the dead never act."""
        self.steps = steps
        """The place that each wants to go to, which for a wait is its own. `Movement` takes them there."""
        self.moved: list[int] = []
        """Those whose step was not a wait, once `Movement` has run."""
        self.again: set[int] = set()
        """The actors of a further tick, straight after this one."""
        self.number = number
        """0, and then 1, 2 and so on for those further ticks."""
        self._index = index

    @overload
    def query(self, a: type[A], /, *, at: Collection[int] | None = None) -> Iterable[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /, *, at: Collection[int] | None = None) -> Iterable[tuple[int, A, B]]: ...
    def query(self, *types: type, at: Collection[int] | None = None) -> Iterable[Row]:
        """`Scene.query` for this tick's actors: all of them, or those `at` some places.

        It is lazy, so one who stops being an actor in the middle of the loop is passed over.
        """
        index = self._index
        query = index.queries.get(types) or index.query(types)
        if not query.rows:
            return ()
        entities = (query.order or index.in_order(query)) if at is None else index.in_order_at(query, at)
        return map(query.rows.__getitem__, filter(self.actors.__contains__, entities))

    def arrivals(self, places: Set[int]) -> list[int]:
        """Those whose step has ended in one of these places, in the order of the steps."""
        if not self.steps or self._index.places.keys().isdisjoint(places):
            return []
        return [entity for entity, place in self.steps.items() if place in places]

    def forget(self, entity: int) -> None:
        self.actors.discard(entity)
        self.again.discard(entity)
        self.steps.pop(entity, None)
