from recess.components.colony.aim import Attack, Pick


class Strikes(Attack):
    """Strikes every turn, after the leaves have landed."""

    means = "strikes"

    pick: Pick = "all"

    def describe(self) -> str:
        return f"Strikes {self.describe_hit()}"
