from dataclasses import dataclass

from recess.components.colony.aim import Aim, Pick, Side
from recess.components.colony.reach import Reach
from recess.components.common.component import Component
from recess.components.common.fields import Positive, key


class Inspires(Aim):
    """Multiplies the damage of those in other places, for good and once in their lives. It does so each time
    one of its own attacks or bites finds a target; an insect that has none does so every turn."""

    reach: Reach = (-1, 1)
    pick: Pick = "all"
    side: Side = "friends"
    factor: Positive = key(2, "What their damage is multiplied by.")

    def describe(self) -> str:
        return f"Inspires {self.describe_targets()} to {self.factor} times the damage."


@dataclass(frozen=True, slots=True)
class Inspired(Component):
    factor: int
