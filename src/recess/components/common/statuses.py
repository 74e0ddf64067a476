from dataclasses import dataclass, field

from recess.components.common.component import Changing


@dataclass(slots=True)
class Statuses(Changing):
    """Everything that wears off. A status that has run out keeps its key, as a record that it happened."""

    left: dict[str, int] = field(default_factory=dict)
    dawdled: bool = False
    """It lost its last turn to slowness, so it gets this one."""

    def in_force(self) -> dict[str, int]:
        return {status: left for status, left in self.left.items() if left}
