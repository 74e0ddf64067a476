"""The changing part of one game."""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence, Set
from functools import partial
from typing import Any, TypeVar, overload

import esper

from recess.components.common.area import Aimed, Area
from recess.components.common.component import Component
from recess.components.common.kind import Kind
from recess.components.position import Position
from recess.engine import work
from recess.engine.blueprints import Blueprints
from recess.engine.board import Board
from recess.engine.chain import Chain
from recess.engine.contents import Clock, Contents
from recess.engine.entities import kind_of, position_of
from recess.engine.esper_world import EsperWorld
from recess.engine.events import Event
from recess.engine.layer import Layer
from recess.engine.query import Row
from recess.engine.resources import Resources
from recess.engine.rng import Rng
from recess.engine.rules import Rule, Rules, RulesInPlay, RulesOf
from recess.engine.tick import Tick
from recess.engine.work import OverLimit, limit_passed

A = TypeVar("A")
B = TypeVar("B")


class AfterTick(Rule, ABC):
    """A rule that runs when a tick's systems are done.

    Unlike a system it is in play as soon as its component appears, so it suits one that a tick itself can bring.
    """

    @abstractmethod
    def finish(self, scene: "Scene", tick: Tick) -> None: ...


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
        self.chain = Chain()
        self.tick: Tick | None = None
        """The one that is running."""
        self._layers: defaultdict[str, Layer] = defaultdict(Layer)
        self._looks = 0
        self._over_limit: OverLimit | None = None
        self._types_seen: set[type] = set()
        self._rules_in_play = RulesInPlay(rules, self._types_seen)
        self.rules_of: RulesOf = self._rules_in_play.__getitem__
        """The world's rules of one sort that are in play, in order."""
        self._lifted: set[int] = set()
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
        if self._looks > work.MOST_LOOKS or len(self.events) > work.MOST_EVENTS:
            self._over_limit = OverLimit(position_of(entity).layer, kind_of(entity), ability, limit_passed(self._looks))
            raise self._over_limit

    def process(self, layer: str, steps: Mapping[int, int] | None = None) -> None:
        """Run the systems for everybody in a layer or, given steps, for those who take them."""
        actors = set(self._layers[layer].entities if steps is None else steps)
        tick = Tick(layer, actors, 0, self._layers, self.board)
        if steps:
            tick.steps.update(steps)
        self._run(tick)
        while tick.again:
            tick = Tick(layer, tick.again, tick.number + 1, self._layers, self.board)
            self._run(tick)

    # Finding entities

    @overload
    def query(self, layer: str, a: type[A], /) -> Sequence[tuple[int, A]]: ...
    @overload
    def query(self, layer: str, a: type[A], b: type[B], /) -> Sequence[tuple[int, A, B]]: ...
    def query(self, layer: str, /, *types: type) -> Sequence[Row]:
        """`esper.get_components` for one layer, in acting order: by place, and then by order within the place."""
        query = self._layers[layer].query(types)
        return list(filter(None, map(query.rows.get, query.order()))) if query.rows else ()

    def everyone(self, layer: str) -> list[int]:
        """In acting order."""
        return self._layers[layer].entities.copy()

    def count(self, layer: str) -> int:
        return len(self._layers[layer].entities)

    def at(self, layer: str, place: int) -> list[int]:
        return self._layers[layer].at(place)

    def occupied(self, layer: str) -> Set[int]:
        return self._layers[layer].occupied

    def places_with(self, layer: str, component: type) -> Set[int]:
        """Where somebody of a layer has such a component."""
        return self._layers[layer].query((component,)).places()

    def is_on_board(self, entity: int) -> bool:
        """False for one that has been deleted, too."""
        return entity not in self._lifted

    def crowds_in_reach(self, entity: int, aim: Aimed) -> Mapping[int, Sequence[int]]:
        """Who is in each place of an aim's area, nearest place first, and without the empty ones."""
        position = esper.component_for_entity(entity, Position)
        return self.crowds_around(position.place, aim.area(position.layer), entity, aim.name)

    def crowds_around(self, centre: int, area: Area, entity: int, ability: str) -> Mapping[int, Sequence[int]]:
        """The same for any area. The work is counted as that entity's."""
        places = self.board.in_area(centre, area)
        looks = len(places)
        crowds: dict[int, list[int]] = {}
        for name in area.layers:
            layer = self._layers[name]
            for place in filter(layer.occupied.__contains__, places):
                crowd = layer.at(place)
                looks += len(crowd)
                crowds[place] = crowds[place] + crowd if place in crowds else crowd
        if len(area.layers) > 1:
            crowds = {place: crowds[place] for place in places if place in crowds}
        self.count_work(looks, entity, ability)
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
            layer.offer(entity, _by_type(entity))

    def refit(self, entity: int, lost: Collection[type], gained: Collection[Component]) -> None:
        """Take some components away and add or replace others, all at once."""
        had = set(map(type, esper.components_for_entity(entity)))
        for component_type in had.intersection(lost):
            esper.remove_component(entity, component_type)
        for component in gained:
            esper.add_component(entity, component)
        components = _by_type(entity)
        self._notice_types(components)
        if self.tick:
            self.tick.note_gain(entity, components.keys() - had)
        if self.is_on_board(entity):
            self._layers[position_of(entity).layer].refit(entity, components)

    def move(self, layer: str, steps: Mapping[int, int]) -> list[int]:
        """Each in turn, to the back of its new place. Returns those who were not there already."""
        return self._layers[layer].move(steps) if steps else []

    def put(self, entity: int, place: int, *, front: bool = False) -> None:
        """One entity, from wherever it is or from off the board. It gives up any step that it had asked for."""
        position = position_of(entity)
        layer = self._layers[position.layer]
        if self.is_on_board(entity):
            layer.remove(entity)
        self._lifted.discard(entity)
        if self.tick:
            self.tick.steps.pop(entity, None)
        position.place = place
        layer.add(entity, position, front)
        layer.offer(entity, _by_type(entity))

    def lift(self, entity: int) -> None:
        """Take an entity off the board. It keeps its components until it is deleted."""
        self._layers[position_of(entity).layer].remove(entity)
        self._lifted.add(entity)
        if self.tick:
            self.tick.forget(entity)

    def delete(self, entity: int) -> None:
        """One that has been lifted. At once: esper's deferred deletion would let the dead act."""
        del self.ids[entity]
        esper.delete_entity(entity, immediate=True)

    def delete_later(self, entity: int) -> None:
        """One that has been lifted: when the chain has ended, unless it has been put back by then."""
        self.chain.add_last(partial(self._delete_if_lifted, entity))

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
        by_type: dict[type, Any] = dict(zip(map(type, components), components, strict=True))
        self._notice_types(by_type)
        position = by_type[Position]
        layer = self._layers[position.layer]
        layer.add(entity, position, front)
        layer.offer(entity, by_type)
        return entity

    def _delete_if_lifted(self, entity: int) -> None:
        if entity in self.ids and entity in self._lifted:
            self.delete(entity)

    def _notice_types(self, types: Collection[type]) -> None:
        """A new one may bring rules into play."""
        if not self._types_seen.issuperset(types):
            self._types_seen.update(types)
            self._rules_in_play.clear()
            self._has_new_types = True

    def _run(self, tick: Tick) -> None:
        if self._has_new_types:
            self._add_systems()
        self.tick = tick
        esper.process(self, tick)
        for rule in self.rules_of(AfterTick):
            rule.finish(self, tick)
        self.tick = None

    def _add_systems(self) -> None:
        """Only between ticks, because esper cannot take a new processor while it is running them."""
        self._has_new_types = False
        for system in self.rules.in_play(esper.Processor, self._types_seen):
            if esper.get_processor(type(system)) is None:
                esper.add_processor(system, priority=-self.rules.in_order.index(system))


def _by_type(entity: int) -> dict[type, Any]:
    components: Sequence[Component] = esper.components_for_entity(entity)
    return {type(component): component for component in components}
