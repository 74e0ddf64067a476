from recess.components.colony.attack import Attack
from recess.components.colony.reach import Reach


class ThrowsLeaves(Attack):
    """Throws a leaf every turn."""

    means = "leaves"

    reach: Reach = (0, 3)

    def describe(self) -> str:
        return f"Throws at {self.describe_hit()}"
