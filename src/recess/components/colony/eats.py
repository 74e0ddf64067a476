from typing import ClassVar

from recess.components.colony.aim import Means, Weapon
from recess.components.common.fields import Whole, key
from recess.text import counted


class Eats(Weapon):
    """Swallows its target whole, whatever its armor: the eaten neither explode nor split."""

    means: ClassVar[Means] = "eating"

    digest: Whole = key(3, "Actions that it spends digesting after a meal.")

    def describe(self) -> str:
        return f"Eats {self.describe_targets()}, then digests for {counted(self.digest, 'turn')}{self.describe_tags()}."
