from recess.components.common.fields import Whole, key
from recess.components.common.layers import ANT
from recess.components.common.trait import Skill


class Harvests(Skill):
    """Brings in food every turn."""

    kinds = (ANT,)

    food: Whole = key(1, "Food for each action.")

    def describe(self) -> str:
        return f"Harvests {self.food} food a turn."
