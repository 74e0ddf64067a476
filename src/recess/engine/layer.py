"""An ordered index of one sort of thing. esper's own queries have no order, and any change clears them all."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from recess.engine.system import System


@dataclass(slots=True)
class Layer:
    places: dict[int, list[int]] = field(default_factory=dict)
    """Only the places that have somebody in them."""
    members: set[int] = field(default_factory=set)
    component_types: frozenset[type] = frozenset()
    """All that some member has ever had."""
    systems: list[System] | None = None
    """Those that have work in this layer."""
    notes: defaultdict[type, dict[Any, Any]] = field(default_factory=lambda: defaultdict(dict))
    """What has been worked out about each component's holders. It is forgotten when one comes or moves, but not
    when one leaves: whoever uses it checks `Cue.acting` or `members` anyway."""

    def in_order(self) -> list[int]:
        """Acting order: by place, then by order within the place."""
        places = self.places
        return [entity for place in sorted(places) for entity in places[place]]

    def forget(self, types: Iterable[type]) -> None:
        notes = self.notes
        for component in types:
            if component in notes:
                del notes[component]
