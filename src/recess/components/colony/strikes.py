from recess.components.colony.aim import Pick
from recess.components.colony.attack import Attack


class Strikes(Attack):
    """Strikes every turn, after the leaves have landed."""

    means = "strikes"

    pick: Pick = "all"

    def describe(self) -> str:
        return f"Strikes {self.describe_hit()}"
