"""The changing part of one game: its entities, in an esper world of their own."""

from __future__ import annotations

from collections import defaultdict, deque
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING, TypeVar

import esper

from recess.components.common.component import Changing, Component
from recess.engine.board import Board
from recess.engine.events import Event
from recess.engine.layer import Layer
from recess.engine.rng import Rng
from recess.engine.system import Cue, LastAct, System
from recess.state.common import Outcome

C = TypeVar("C")
Streams = tuple[Rng, Rng]
Blueprints = Callable[[str, str], list[Component]]
"""Gives fresh components for a definition, such as ("bee", "wasp")."""

# A finalizer can run in the middle of another game's turn, so it only queues the world for the next scene to delete.
_abandoned_worlds: deque[str] = deque()


@dataclass(slots=True)
class Clock(Changing):
    turn: int = 0
    outcome: Outcome | None = None
    ids_given: int = 0


class Rules:
    """A world's systems, in order."""

    def __init__(self, *systems: System) -> None:
        self.in_turn = [system for system in systems if not isinstance(system, LastAct)]
        self.at_death = [system for system in systems if isinstance(system, LastAct)]


class Resources(dict[type, Component]):
    """Components that belong to a whole scene and not to one entity, by type."""

    __slots__ = ()

    def provide(self, *resources: Component) -> None:
        self.update(zip(map(type, resources), resources, strict=True))

    if TYPE_CHECKING:

        def __getitem__(self, resource: type[C]) -> C: ...


class Scene(Resources):
    """Entities stand in layers (ants, bees, trash...), and in a fixed order within each place.

    `scene[Larder]` is a resource.
    """

    __slots__ = (
        *("board", "rules", "blueprints", "rng", "rival_rng", "clock", "layers", "component_types"),
        *("ids", "events", "dying", "_acting", "_world"),
    )

    def __init__(self, board: Board, rules: Rules, blueprints: Blueprints, rng: Streams) -> None:
        self.board, self.rules, self.blueprints = board, rules, blueprints
        self.rng, self.rival_rng = rng
        """The rules draw from the first, and rivals from the second."""
        self.clock = Clock()
        self.layers: defaultdict[str, Layer] = defaultdict(Layer)
        self.component_types: frozenset[type] = frozenset()
        """All that have ever been in the game, which lets a rule skip what cannot be there."""
        self.ids: dict[int, int] = {}
        """esper renumbers entities in a clone. These ids last, and are the ones in `state()` and events."""
        self.events: list[Event] = []
        self.dying: deque[int] = deque()
        self._acting: set[int] = set()
        self._world = f"recess {id(self)}"
        while _abandoned_worlds:  # First, because a dead scene's id, and so its name, can be this one's.
            if (name := _abandoned_worlds.pop()) == esper.current_world:
                esper.switch_world("default")
            esper.delete_world(name)
        self.enter()

    def __del__(self, abandon: Callable[[str], None] = _abandoned_worlds.append) -> None:
        abandon(self._world)

    def enter(self) -> None:
        """Make this scene esper's current world. Every way into a game starts here."""
        if esper.current_world != self._world:
            esper.switch_world(self._world)

    def run(self, cue: Cue) -> None:
        """Like `esper.process`, but without the systems that have nothing to do, which in most turns are most."""
        layer = self.layers[cue.layer]
        self._acting = cue.acting
        if layer.systems is None:
            present = {None, *layer.component_types}
            layer.systems = [system for system in self.rules.in_turn if system.component in present]
        for system in layer.systems:
            system.process(self, cue)

    def create(self, layer: str, place: int, id: int, components: Sequence[Component], front: bool = False) -> int:
        entity, index = esper.create_entity(*components), self.layers[layer]
        index.members.add(entity)
        self.ids[entity] = id
        if index.notes or not index.component_types.issuperset(map(type, components)):
            self._learn(index, components)
        if place in index.places:
            index.places[place].insert(0 if front else len(index.places[place]), entity)
        else:
            index.places[place] = [entity]
        return entity

    def attach(self, entity: int, layer: str, component: Component) -> None:
        esper.add_component(entity, component)
        self._learn(self.layers[layer], [component])

    def lift(self, entity: int, layer: str, place: int) -> None:
        """Take an entity off the board for good. It keeps its components until it is deleted."""
        index = self.layers[layer]
        occupants = index.places[place]
        occupants.remove(entity)
        if not occupants:
            del index.places[place]
        index.members.remove(entity)
        self._acting.discard(entity)

    def at(self, layer: str, place: int) -> Sequence[int]:
        return self.layers[layer].places.get(place, ())

    def everyone(self, layer: str) -> list[int]:
        return self.layers[layer].in_order()

    def holders(self, layer: str, component: type[C]) -> Sequence[tuple[int, C]]:
        """Those of a layer who have a component, in acting order."""
        index = self.layers[layer]
        if component not in index.component_types:
            return ()
        notes = index.notes[component]
        if "holders" not in notes:
            has = esper.try_component
            notes["holders"] = [(each, own) for each in index.in_order() if (own := has(each, component)) is not None]
        return [holder for holder in notes["holders"] if holder[0] in index.members]

    def clone(self, rng: Streams | None = None) -> Scene:
        self.enter()
        layers = [(name, layer, self.contents(layer)) for name, layer in self.layers.items()]
        twin = Scene(self.board, self.rules, self.blueprints, rng or (Rng(self.rng.state), Rng(self.rival_rng.state)))
        twin.clock, twin.component_types = self.clock.twin(), self.component_types
        twin.update({kind: resource.twin() for kind, resource in self.items()})
        changing, create = _changing(self.component_types), esper.create_entity
        for name, layer, contents in layers:
            places: dict[int, list[int]] = {}
            for place, id, components in contents:
                entity = create(*[each.twin() if type(each) in changing else each for each in components])
                places.setdefault(place, []).append(entity)
                twin.ids[entity] = id
            twin.layers[name] = Layer(places, set().union(*places.values()), layer.component_types, layer.systems)
        return twin

    def contents(self, layer: Layer) -> list[tuple[int, int, tuple[Component, ...]]]:
        """Each member's place, id and components, in acting order."""
        places, ids, components_of = layer.places, self.ids, esper.components_for_entity
        return [(place, ids[entity], components_of(entity)) for place in sorted(places) for entity in places[place]]

    def delete(self, entity: int) -> None:
        """At once: esper's deferred deletion would let the dead act."""
        del self.ids[entity]
        esper.delete_entity(entity, immediate=True)

    def _learn(self, layer: Layer, components: Sequence[Component]) -> None:
        if not layer.component_types.issuperset(types := [*map(type, components)]):
            layer.component_types, layer.systems = layer.component_types.union(types), None
            self.component_types = self.component_types.union(types)
        layer.forget(types)


@lru_cache(maxsize=64)
def _changing(types: frozenset[type]) -> frozenset[type]:
    return frozenset(each for each in types if issubclass(each, Changing))
