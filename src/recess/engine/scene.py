"""The changing part of one game."""

from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence, Set
from typing import Any, TypeVar, overload

import esper

from recess.components.common.area import Aimed
from recess.components.common.component import Component
from recess.components.common.kind import Kind
from recess.components.position import Position
from recess.engine.board import Board, in_reach
from recess.engine.contents import Clock, Contents
from recess.engine.entities import kind_of, position_of
from recess.engine.esper_world import EsperWorld
from recess.engine.events import Event
from recess.engine.layer import Layer
from recess.engine.query import Row
from recess.engine.resources import Resources
from recess.engine.rng import Rng
from recess.engine.rules import Rule, Rules
from recess.engine.tick import Tick
from recess.engine.work import OverLimit, limit_passed

A = TypeVar("A")
B = TypeVar("B")
R = TypeVar("R", bound=Rule)
Blueprints = Callable[[str, str], list[Component]]
"""Gives fresh components for a definition, such as ("bee", "wasp")."""


class Scene:
    """Entities stand in layers (ants, bees, trash...), in a fixed order within each place.

    Everything that touches them must happen inside `with scene.esper_world`.
    """

    def __init__(self, board: Board, rules: Rules, blueprints: Blueprints, rng: Rng, rival_rng: Rng) -> None:
        self.board = board
        self.rules = rules
        self.blueprints = blueprints
        self.rng = rng
        self.rival_rng = rival_rng
        """For what the other side chooses, so that its choices shift none of the rules' luck."""
        self.clock = Clock()
        self.resources = Resources()
        self.events: list[Event] = []
        self.ids: dict[int, int] = {}
        """esper renumbers entities in a clone. These ids last, and are the ones in `state()` and events."""
        self.esper_world = EsperWorld()
        self._layers: defaultdict[str, Layer] = defaultdict(Layer)
        self._looks = 0
        self._over_limit: OverLimit | None = None
        self._tick: Tick | None = None
        self._jobs: deque[Callable[[], None]] = deque()
        self._types_seen: set[type] = set()
        self._rules_in_play: dict[type, list[Any]] = {}
        self._has_new_types = True

    # Running the rules

    def begin_move(self) -> None:
        """One that passed a limit is left half made, so no other can follow it."""
        if self._over_limit:
            raise self._over_limit
        self.events = []
        self._looks = 0

    def count_work(self, looks: int, entity: int, ability: str) -> None:
        """Raises `OverLimit`. `crowds_in_reach` counts its own; a rule that searches in another way calls this."""
        self._looks += looks
        if limit := limit_passed(self._looks, len(self.events)):
            self._over_limit = OverLimit(position_of(entity).layer, kind_of(entity), ability, limit)
            raise self._over_limit

    def process(self, layer: str, steps: Mapping[int, int] | None = None) -> None:
        """Run the systems for everybody in a layer or, given steps, for those who take them."""
        actors = set(self._layers[layer].entities if steps is None else steps)
        tick = Tick(layer, actors, 0, self._layers, self.board.width)
        tick.steps.update(steps or {})
        self._run(tick)
        while tick.again:
            tick = Tick(layer, tick.again, tick.number + 1, self._layers, self.board.width)
            self._run(tick)

    def rules_of(self, sort: type[R]) -> Sequence[R]:
        """The world's rules of one sort that are in play, in order."""
        if sort not in self._rules_in_play:
            self._rules_in_play[sort] = self.rules.in_play(sort, self._types_seen)
        return self._rules_in_play[sort]

    def run_in_order(self, jobs: Iterable[Callable[[], None]]) -> None:
        """Jobs that a job adds wait for the earlier ones, so a chain reaction of any length needs no deep stack."""
        already_running = bool(self._jobs)
        self._jobs.extend(jobs)
        if already_running:
            return
        while self._jobs:
            self._jobs[0]()
            self._jobs.popleft()

    # Finding entities

    @overload
    def query(self, layer: str, a: type[A], /) -> Sequence[tuple[int, A]]: ...
    @overload
    def query(self, layer: str, a: type[A], b: type[B], /) -> Sequence[tuple[int, A, B]]: ...
    def query(self, layer: str, /, *types: type) -> Sequence[Row]:
        """`esper.get_components` for one layer, in acting order: by place, and then by order within the place."""
        query = self._layers[layer].query(types)
        return [query.rows[entity] for entity in query.order() if entity in query.rows]

    def everyone(self, layer: str) -> list[int]:
        """In acting order."""
        return self._layers[layer].entities.copy()

    def at(self, layer: str, place: int) -> list[int]:
        return self._layers[layer].at(place)

    def occupied(self, layer: str) -> Set[int]:
        return self._layers[layer].occupied

    def places_with(self, layer: str, component: type) -> Set[int]:
        """Where somebody of a layer has such a component."""
        return self._layers[layer].query((component,)).places()

    def crowds_in_reach(self, entity: int, aim: Aimed) -> Mapping[int, Sequence[int]]:
        """Who is in each place of an aim's area, nearest place first, and without the empty ones."""
        position = esper.component_for_entity(entity, Position)
        layers, ahead, reach = aim.area(position.layer)
        crowds: dict[int, list[int]] = {}
        places = in_reach(position.place, self.board.width, ahead, reach)
        for place in places:
            for name in layers:
                layer = self._layers[name]
                if place in layer.occupied:
                    crowds.setdefault(place, []).extend(layer.at(place))
        self.count_work(len(places) + sum(map(len, crowds.values())), entity, aim.toml_key())
        return crowds

    # Changing them

    def spawn(self, layer: str, kind: str, place: int, components: Iterable[Component], *, front: bool = False) -> int:
        """It stands last in its place, unless it goes in `front`."""
        self.clock.ids_given += 1
        return self._insert(self.clock.ids_given, [Kind(kind), Position(layer, place), *components], front=front)

    def attach(self, entity: int, component: Component) -> None:
        """`esper.add_component`, in a way that queries hear of."""
        esper.add_component(entity, component)
        self._notice_types([type(component)])
        layer = self._layers[position_of(entity).layer]
        if entity in layer.place_of:  # One that has been lifted stays out of every query.
            components: Sequence[Component] = esper.components_for_entity(entity)
            layer.offer(entity, {type(each): each for each in components})

    def move(self, layer: str, steps: Mapping[int, int]) -> list[int]:
        """Each in turn, to the back of its new place. Returns those who were not there already."""
        return self._layers[layer].move(steps) if steps else []

    def lift(self, entity: int) -> None:
        """Take an entity off the board for good. It keeps its components until it is deleted."""
        self._layers[position_of(entity).layer].remove(entity)
        if self._tick:
            self._tick.forget(entity)

    def delete(self, entity: int) -> None:
        """One that has been lifted. At once: esper's deferred deletion would let the dead act."""
        del self.ids[entity]
        esper.delete_entity(entity, immediate=True)

    def despawn(self, entity: int) -> None:
        self.lift(entity)
        self.delete(entity)

    # Copying. These enter the world by themselves.

    def contents(self) -> Contents:
        entities: dict[int, Sequence[Component]] = {}
        with self.esper_world:
            for layer in sorted(self._layers):
                for entity in self.everyone(layer):
                    entities[self.ids[entity]] = esper.components_for_entity(entity)
        return Contents(self.clock, list(self.resources), entities)

    def fill(self, contents: Contents) -> None:
        """An empty scene."""
        self.clock = contents.clock
        self.resources.add(*contents.resources)
        with self.esper_world:
            for id, components in contents.entities.items():
                self._insert(id, components)

    def clone(self, rng: Rng, rival_rng: Rng) -> "Scene":
        twin = Scene(self.board, self.rules, self.blueprints, rng, rival_rng)
        twin.fill(self.contents().copied())
        return twin

    def __reduce__(self) -> tuple[Any, ...]:
        """For `pickle` and `copy.deepcopy`, which cannot see into an esper world."""
        return Scene, (self.board, self.rules, self.blueprints, self.rng, self.rival_rng), self.contents()

    __setstate__ = fill

    def _insert(self, id: int, components: Sequence[Component], *, front: bool = False) -> int:
        entity = esper.create_entity(*components)
        self.ids[entity] = id
        by_type: dict[type, Any] = {type(component): component for component in components}
        self._notice_types(by_type)
        position = by_type[Position]
        layer = self._layers[position.layer]
        layer.add(entity, position, front)
        layer.offer(entity, by_type)
        return entity

    def _notice_types(self, types: Collection[type]) -> None:
        """A new one may bring rules into play."""
        if not self._types_seen.issuperset(types):
            self._types_seen.update(types)
            self._rules_in_play.clear()
            self._has_new_types = True

    def _run(self, tick: Tick) -> None:
        if self._has_new_types:
            self._add_systems()
        self._tick = tick
        esper.process(self, tick)
        self._tick = None

    def _add_systems(self) -> None:
        """Only between ticks, because esper cannot take a new processor while it is running them."""
        self._has_new_types = False
        for system in self.rules.in_play(esper.Processor, self._types_seen):
            if esper.get_processor(type(system)) is None:
                esper.add_processor(system, priority=-self.rules.in_order.index(system))
