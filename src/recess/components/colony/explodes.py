from recess.components.colony.aim import Pick
from recess.components.colony.attack import Attack
from recess.components.common.fields import Whole


class Explodes(Attack):
    """Explodes when its armor runs out; not when it is removed, eaten or drowned."""

    means = "explosions"

    damage: Whole = 3
    pick: Pick = "all"

    def describe(self) -> str:
        return f"When it falls, blasts {self.describe_hit()}"
