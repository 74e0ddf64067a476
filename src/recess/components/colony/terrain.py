"""Ground. A place has an entity for it only if it is more than plain earth or plain water."""

from collections.abc import Set
from dataclasses import dataclass

from recess.components.common.component import Component

DRY_GROUND = "dry"
WET_GROUND = "water"


@dataclass(frozen=True, slots=True)
class Terrain(Component):
    wet: bool
    only: tuple[str, ...] | None
    """The tags of the ants that may stand here. None lets any."""
    never: tuple[str, ...]

    def bars(self, tags: Set[str]) -> bool:
        """An ant with these."""
        is_unwanted = self.only is not None and tags.isdisjoint(self.only)
        return is_unwanted or not tags.isdisjoint(self.never)
