from recess.components.colony.aim import Pick
from recess.components.colony.attack import Attack
from recess.components.common.layers import BEE


class Stings(Attack):
    """A bee stings when an ant in its place blocks the path, and then does not fly on. An ant stings every turn."""

    innate = (BEE,)
    lacking = "Does not sting."
    means = "stings"

    pick: Pick = "first"

    def describe(self) -> str:
        return f"Stings {self.describe_hit()}"
