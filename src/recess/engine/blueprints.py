from collections.abc import Sequence
from typing import Protocol

from recess.components.common.component import Component


class Blueprints(Protocol):
    """What the rules can ask about definitions."""

    def __call__(
        self, kind: str, id: str, statuses: Sequence[str] = (), copied: tuple[str, str] | None = None, /
    ) -> list[Component]:
        """Fresh components for a definition, such as ("bee", "wasp"), as these statuses patch it."""

    def has(self, kind: str, id: str) -> bool: ...
