"""A scene as plain JSON, secrets and luck included, and back."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from recess.components.common.component import Component
from recess.engine.rng import Rng
from recess.engine.scene import Clock, Scene

Json = dict[str, Any]


def capture(scene: Scene) -> Json:
    scene.enter()
    return {
        "clock": _adapter(Clock).dump_python(scene.clock),
        "luck": [scene.rng.state, scene.rival_rng.state],
        "resources": _dump(scene.values()),
        "entities": [
            {"layer": name, "place": place, "id": id, "components": _dump(components)}
            for name, layer in sorted(scene.layers.items())
            for place, id, components in scene.contents(layer)
        ],
    }


def restore(like: Scene, snapshot: Json, types: Mapping[str, type[Component]]) -> Scene:
    """The captured scene, on the board and under the rules of `like`."""

    def load(components: Json) -> list[Component]:
        return [_adapter(types[name]).validate_python(fields) for name, fields in components.items()]

    rng, rival_rng = (Rng(int(state)) for state in snapshot["luck"])
    scene = Scene(like.board, like.rules, like.blueprints, (rng, rival_rng))
    scene.clock = _adapter(Clock).validate_python(snapshot["clock"])
    # A resource that is newer than the snapshot stays as the level's set-up made it.
    scene.provide(*(resource.twin() for resource in like.values()), *load(snapshot["resources"]))
    for entity in snapshot["entities"]:
        layer, place, id = _adapter(tuple[str, int, int]).validate_python(
            [entity[key] for key in ("layer", "place", "id")]
        )
        scene.create(layer, place, id, load(entity["components"]))
    return scene


def _dump(components: Iterable[Component]) -> Json:
    return {type(each).__name__: _adapter(type(each)).dump_python(each, mode="json") for each in components}


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
