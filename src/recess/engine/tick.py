from collections.abc import Iterable, Mapping, Set
from typing import TypeVar, overload

from recess.components.common.area import Aimed
from recess.engine.layer import Layer
from recess.engine.query import Row

A = TypeVar("A")
B = TypeVar("B")
AimedA = TypeVar("AimedA", bound=Aimed)


class Tick:
    """One run of a world's systems, for some of the entities of one layer."""

    def __init__(self, layer: str, actors: set[int], number: int, layers: Mapping[str, Layer], width: int) -> None:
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
        self._own = layers[layer]
        self._layers = layers
        self._width = width

    @overload
    def query(self, a: type[AimedA], /, *, with_target: bool) -> Iterable[tuple[int, AimedA]]: ...
    @overload
    def query(self, a: type[A], /) -> Iterable[tuple[int, A]]: ...
    @overload
    def query(self, a: type[A], b: type[B], /, *, at: Set[int] | None = None) -> Iterable[tuple[int, A, B]]: ...
    def query(self, *types: type, at: Set[int] | None = None, with_target: bool = False) -> Iterable[Row]:
        """`Scene.query` for this tick's actors: all, those `at` some places, or those with somebody in their aim.

        It is lazy, so one who stops being an actor in the middle of the loop is passed over.
        """
        query = self._own.query(types)
        if not query.rows:
            return ()
        if with_target:
            return query.with_target(self.actors, self.layer, self._layers, self._width)
        if at is None:
            entities: Iterable[int] = query.order()
        else:
            entities = filter(query.rows.__contains__, self._own.at_any(at))
        return map(query.rows.__getitem__, filter(self.actors.__contains__, entities))

    def arrivals(self, places: Set[int]) -> list[int]:
        """Those whose step has ended in one of these places, in the order of the steps."""
        if not self.steps or self._own.occupied.isdisjoint(places):
            return []
        return [entity for entity, place in self.steps.items() if place in places]

    def forget(self, entity: int) -> None:
        self.actors.discard(entity)
        self.again.discard(entity)
        self.steps.pop(entity, None)
