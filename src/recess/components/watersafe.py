from recess.components.common.layers import BEE
from recess.components.common.trait import Trait


class Watersafe(Trait):
    """Can be in water. Without it an ant cannot be deployed there, and a bee that flies in drowns."""

    innate = (BEE,)
    lacking = "Drowns in water."

    def describe(self) -> str:
        return "Safe in water."
