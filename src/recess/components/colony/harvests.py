from recess.components.colony.pacing import Ability
from recess.components.common.fields import Whole, key
from recess.components.common.layers import ANT


class Harvests(Ability):
    """Brings in food every turn."""

    kinds = (ANT,)

    food: Whole = key(1, "Food for each action.")

    def describe(self) -> str:
        return f"Harvests {self.food} food." if self.every > 1 else f"Harvests {self.food} food a turn."
