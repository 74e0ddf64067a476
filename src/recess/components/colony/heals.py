from recess.components.colony.aim import Aim, Pick, Side
from recess.components.colony.reach import Reach
from recess.components.common.fields import Positive, key


class Heals(Aim):
    """Gives armor back to the wounded every turn, up to what they started with."""

    reach: Reach = (-1, 1)
    pick: Pick = "all"
    side: Side = "friends"
    armor: Positive = key(1, "Armor restored to each target.")

    def describe(self) -> str:
        return f"Restores {self.armor} armor to {self.describe_targets()}."
