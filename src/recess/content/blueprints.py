"""Definitions as the rules ask for them."""

from collections.abc import Sequence
from typing import Any

from recess.components.common.component import Component
from recess.content.catalog import Content
from recess.content.definitions.insects import Insect
from recess.content.status_patches import with_status


class ContentBlueprints:
    """Works out each mix of an insect and its statuses once."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._patched: dict[tuple[str, ...], Insect] = {}

    def __call__(self, kind: str, id: str, statuses: Sequence[str] = (), /) -> list[Component]:
        definition: Any = self.insect(kind, id, statuses) if statuses else self._content.definitions[kind][id]
        components: list[Component] = definition.components()
        return components

    def has(self, kind: str, id: str) -> bool:
        return id in self._content.definitions[kind]

    def insect(self, side: str, id: str, statuses: Sequence[str]) -> Insect:
        """With these statuses' patches, in this order."""
        insect = self._content.insects(side)[id]
        key = (side, id, *statuses)
        if key in self._patched:
            return self._patched[key]
        for count, status in enumerate(statuses, 1):
            so_far = key[: 2 + count]
            if so_far not in self._patched:
                self._patched[so_far] = with_status(self._content, side, insect, status)
            insect = self._patched[so_far]
        return insect
