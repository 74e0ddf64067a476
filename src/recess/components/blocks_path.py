from recess.components.trait import ANT, Trait


class BlocksPath(Trait):
    """Bees stop here and sting. Without it they fly past."""

    kinds = innate = (ANT,)
    lacking = "Bees fly past it."

    def describe(self) -> str:
        return "Blocks the way."
