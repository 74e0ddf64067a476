from typing import Literal

from recess.components.colony.aim import Means, Status
from recess.components.common.fields import key
from recess.components.common.trait import Trait


class Immune(Trait):
    """Shrugs off statuses, and is passed over as a target by the attacks that it lists."""

    to: tuple[Literal[Status, Means], ...] = key(("slow", "stun", "fright"), "What has no effect on it.")

    def describe(self) -> str:
        return f"Immune to {', '.join(self.to) or 'nothing'}."
