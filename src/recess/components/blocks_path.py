from recess.components.common.layers import ANT
from recess.components.common.trait import Trait


class BlocksPath(Trait):
    """Bees stop here and sting. Without it they fly past."""

    kinds = (ANT,)
    innate = (ANT,)
    lacking = "Bees fly past it."

    def describe(self) -> str:
        return "Blocks the way."
