"""Definitions as the rules ask for them."""

from collections.abc import Sequence
from typing import Any

from recess.components.common.component import Component
from recess.content.catalog import Content
from recess.content.definitions.insects import Insect
from recess.content.stored_patches import with_status


class ContentBlueprints:
    """Works out each mix of an insect, what it has copied and its statuses once."""

    def __init__(self, content: Content) -> None:
        self._content = content
        self._altered: dict[tuple[object, ...], Insect] = {}

    def __call__(
        self, kind: str, id: str, statuses: Sequence[str] = (), copied: tuple[str, str] | None = None, /
    ) -> list[Component]:
        definition: Any = self._content.definitions[kind][id]
        if statuses or copied:
            definition = self.insect(kind, id, statuses, copied)
        components: list[Component] = definition.components()
        return components

    def has(self, kind: str, id: str) -> bool:
        return id in self._content.definitions[kind]

    def insect(self, side: str, id: str, statuses: Sequence[str], copied: tuple[str, str] | None) -> Insect:
        """The statuses' patches apply in their order, and so reach what it has copied."""
        key: tuple[object, ...] = (side, id, copied)
        if key not in self._altered:
            plain = self._content.insects(side)[id]
            self._altered[key] = plain.with_attacks_of(self._content.insects(copied[0])[copied[1]]) if copied else plain
        for status in statuses:
            insect = self._altered[key]
            key = (*key, status)
            if key not in self._altered:
                self._altered[key] = with_status(self._content, side, insect, status)
        return self._altered[key]
