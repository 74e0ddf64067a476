"""The changing part of one game: its entities, in an esper world of their own."""

from __future__ import annotations

import weakref
from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar
from uuid import uuid4

import esper

from recess.engine.board import Board
from recess.engine.component import Changing, Component
from recess.engine.events import Event
from recess.engine.luck import Luck
from recess.engine.system import System

C = TypeVar("C")
Outcome = Literal["won", "lost"]
Blueprints = Callable[[str, str], list[Component]]
"""Gives fresh components for a definition, such as ("bee", "wasp")."""

# A finalizer can run in the middle of another game's turn, so it only queues the world for the next scene to delete.
_abandoned_worlds: deque[str] = deque()


@dataclass(slots=True)
class Clock(Changing):
    turn: int = 0
    outcome: Outcome | None = None
    ids_given: int = 0


@dataclass(slots=True)
class Layer:
    """An ordered index of one sort of thing. esper's own queries have no order, and any change clears them all."""

    places: dict[int, list[int]] = field(default_factory=dict)
    component_types: set[type] = field(default_factory=set)
    order: list[int] | None = None
    holders: dict[type, list[tuple[int, Any]]] = field(default_factory=dict)

    def changed(self) -> None:
        if self.order is not None:
            self.order, self.holders = None, {}


class Scene:
    """Entities stand in layers (ants, bees, trash...), and in a fixed order within each place."""

    def __init__(self, board: Board, systems: Sequence[System], blueprints: Blueprints, seed: int = 0) -> None:
        self.board, self.systems, self.blueprints = board, systems, blueprints
        self.clock = Clock()
        self.resources: dict[type, Component] = {}
        self.layers: defaultdict[str, Layer] = defaultdict(Layer)
        self.events: list[Event] = []
        self.dying: deque[int] = deque()
        self.reseed(seed)
        self._world = uuid4().hex
        weakref.finalize(self, _abandoned_worlds.append, self._world)
        self.enter()
        while _abandoned_worlds:
            esper.delete_world(_abandoned_worlds.pop())
        for system in systems:
            esper.add_processor(system)

    def enter(self) -> None:
        """Make this scene esper's current world. Every way into a game starts here."""
        if esper.current_world != self._world:
            esper.switch_world(self._world)

    def reseed(self, seed: int) -> None:
        self.luck = Luck.stream(seed, "rules")
        self.whim = Luck.stream(seed, "rivals")

    def provide(self, *resources: Component) -> None:
        """Add components that belong to the whole scene and not to one entity; `scene[Type]` finds them."""
        self.resources.update((type(resource), resource) for resource in resources)

    def __getitem__(self, resource: type[C]) -> C:
        return self.resources[resource]  # type: ignore[return-value]

    def create(self, layer: str, place: int, components: Sequence[Component], *, front: bool = False) -> int:
        entity = esper.create_entity(*components)
        self.layers[layer].component_types.update(map(type, components))
        self.put(entity, layer, place, front=front)
        return entity

    def attach(self, entity: int, layer: str, component: Component) -> None:
        esper.add_component(entity, component)
        self.layers[layer].component_types.add(type(component))
        self.layers[layer].changed()

    def put(self, entity: int, layer: str, place: int, *, front: bool = False) -> None:
        index = self.layers[layer]
        occupants = index.places.setdefault(place, [])
        occupants.insert(0 if front else len(occupants), entity)
        index.changed()

    def lift(self, entity: int, layer: str, place: int) -> None:
        index = self.layers[layer]
        index.places[place].remove(entity)
        if not index.places[place]:
            del index.places[place]
        index.changed()

    def at(self, layer: str, place: int) -> Sequence[int]:
        return self.layers[layer].places.get(place, ())

    def everyone(self, layer: str) -> list[int]:
        """A layer in acting order: by place, then by order within the place."""
        index = self.layers[layer]
        if index.order is None:
            index.order = [entity for place in sorted(index.places) for entity in index.places[place]]
        return index.order

    def holders(self, layer: str, component: type[C]) -> Sequence[tuple[int, C]]:
        """Those of a layer who have a component, in acting order. Later changes leave the result as it is."""
        index = self.layers[layer]
        if component not in index.component_types:
            return ()
        if component not in index.holders:
            found = [(entity, esper.try_component(entity, component)) for entity in self.everyone(layer)]
            index.holders[component] = [pair for pair in found if pair[1] is not None]
        return index.holders[component]

    def contents(self) -> list[tuple[str, int, tuple[Component, ...]]]:
        """Every entity as (layer, place, components), in an order that rebuilds the scene."""
        self.enter()
        return [
            (name, place, esper.components_for_entity(entity))
            for name, layer in sorted(self.layers.items())
            for place in sorted(layer.places)
            for entity in layer.places[place]
        ]

    def rebuilt(self, clock: Clock, luck: Iterable[int], resources: Iterable[Component]) -> Scene:
        """A scene with this one's board and rules, and no entities yet."""
        scene = Scene(self.board, self.systems, self.blueprints)
        scene.clock = clock
        scene.luck, scene.whim = map(Luck, luck)
        scene.provide(*resources)
        return scene

    def clone(self) -> Scene:
        contents = self.contents()
        resources = [resource.twin() for resource in self.resources.values()]
        twin = self.rebuilt(self.clock.twin(), (self.luck.state, self.whim.state), resources)
        for layer, place, components in contents:
            twin.create(layer, place, [component.twin() for component in components])
        return twin
