from recess.components.common.fields import Positive, key
from recess.components.common.trait import Trait


class CapsDamage(Trait):
    """No single hit takes more than a set amount. Being eaten is not a hit: see `immune`."""

    at: Positive = key(1, "The most armor that one hit takes.")

    def describe(self) -> str:
        return f"No hit does it more than {self.at} damage."
