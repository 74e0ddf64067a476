from collections.abc import Iterator
from typing import Any, TypeVar

from recess.components.common.component import Component

C = TypeVar("C", bound=Component)


class Resources:
    """Components that belong to a whole scene and not to one entity, by type: `scene.resources[Larder]`."""

    def __init__(self) -> None:
        self._by_type: dict[type, Any] = {}

    def add(self, *resources: Component) -> None:
        for resource in resources:
            self._by_type[type(resource)] = resource

    def get(self, resource_type: type[C]) -> C | None:
        return self._by_type.get(resource_type)

    def __getitem__(self, resource_type: type[C]) -> C:
        resource: C = self._by_type[resource_type]
        return resource

    def __iter__(self) -> Iterator[Component]:
        return iter(self._by_type.values())
