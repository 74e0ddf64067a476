"""A scene as plain JSON, secrets and luck included, and back. This is part of the save format."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from recess.components import component_types
from recess.components.common.component import Component
from recess.engine.contents import Clock, Contents
from recess.engine.rng import Rng
from recess.engine.scene import Scene

Json = dict[str, Any]

_RETIRED = frozenset({"Grounded"})
"""Components that older saves hold, and that no rule reads."""


def capture(scene: Scene) -> Json:
    contents = scene.contents()
    dumped: dict[int, Any] = {}
    return {
        "clock": _adapter(Clock).dump_python(contents.clock),
        "luck": [scene.rng.state, scene.rival_rng.state],
        "resources": _dump(contents.resources, dumped),
        "entities": [_dump_entity(id, _dump(components, dumped)) for id, components in contents.entities.items()],
    }


def restore(like: Scene, snapshot: Json) -> Scene:
    """The captured scene, on the board and under the rules of `like`."""
    clock = _adapter(Clock).validate_python(snapshot["clock"])
    # A resource that is newer than the snapshot stays as the level's set-up made it.
    resources = [*like.resources, *_load(snapshot["resources"])]
    entities = dict(map(_load_entity, snapshot["entities"]))
    rng, rival_rng = (Rng(int(state)) for state in snapshot["luck"])
    scene = Scene(like.board, like.rules, like.blueprints, rng, rival_rng)
    scene.fill(Contents(clock, resources, entities).copied())
    return scene


def _dump_entity(id: int, components: Json) -> Json:
    return {**components["Position"], "id": id, "components": components}


def _load_entity(entity: Json) -> tuple[int, list[Component]]:
    id = _adapter(int).validate_python(entity["id"])
    if entity != _dump_entity(id, entity["components"]):
        raise ValueError("an entity is not where its position says")
    return id, _load(entity["components"])


def _dump(components: Iterable[Component], dumped: dict[int, Any]) -> Json:
    """`dumped` is by identity, because a swarm shares its traits."""
    by_name = {}
    for component in components:
        if id(component) not in dumped:
            dumped[id(component)] = _adapter(type(component)).dump_python(component, mode="json")
        by_name[component.saved_name()] = dumped[id(component)]
    return by_name


def _load(components: Json) -> list[Component]:
    types = component_types()
    return [_adapter(types[name]).validate_python(components[name]) for name in components if name not in _RETIRED]


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
