from recess.components.colony.aim import Attack, Reach


class ThrowsLeaves(Attack):
    """Throws a leaf every turn."""

    means = "leaves"

    reach: Reach = (0, 3)

    def describe(self) -> str:
        return f"Throws at {self.describe_hit()}"
