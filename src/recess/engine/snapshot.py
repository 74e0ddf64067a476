"""A scene as plain JSON, secrets and luck included, and back."""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any

from pydantic import TypeAdapter

from recess.engine.component import Component
from recess.engine.scene import Clock, Scene

Json = dict[str, Any]


def capture(scene: Scene) -> Json:
    return {
        "clock": _adapter(Clock).dump_python(scene.clock),
        "luck": [scene.luck.state, scene.whim.state],
        "resources": _dump(scene.resources.values()),
        "entities": [
            {"layer": layer, "place": place, "components": _dump(components)}
            for layer, place, components in scene.contents()
        ],
    }


def restore(like: Scene, snapshot: Json, types: Mapping[str, type[Component]]) -> Scene:
    """The captured scene, on the board and under the rules of `like`."""

    def load(components: Json) -> list[Component]:
        return [_adapter(types[name]).validate_python(fields) for name, fields in components.items()]

    clock = _adapter(Clock).validate_python(snapshot["clock"])
    scene = like.rebuilt(clock, map(int, snapshot["luck"]), load(snapshot["resources"]))
    for entity in snapshot["entities"]:
        scene.create(entity["layer"], entity["place"], load(entity["components"]))
    return scene


def _dump(components: Iterable[Component]) -> Json:
    return {type(each).__name__: _adapter(type(each)).dump_python(each, mode="json") for each in components}


_adapter: Callable[[Any], TypeAdapter[Any]] = cache(TypeAdapter)
