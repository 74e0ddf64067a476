from recess.components.common.layers import ANT
from recess.components.common.trait import Trait


class Trick(Trait):
    """Played on any place, taken or wet. Its `arrives` reactions run, and it is gone."""

    kinds = (ANT,)

    def describe(self) -> str:
        return "A trick: works at once, on any place."
