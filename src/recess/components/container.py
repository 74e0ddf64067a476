from recess.components.common.layers import ANT
from recess.components.common.trait import Trait


class Container(Trait):
    """Shares its place with one ant that is not a container, and takes every hit meant for that guest."""

    kinds = (ANT,)

    def describe(self) -> str:
        return "Shelters one other ant in its place."
