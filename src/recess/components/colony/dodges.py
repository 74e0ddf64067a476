from recess.components.common.fields import Positive, key
from recess.components.common.trait import Trait


class Dodges(Trait):
    """An attack, a blast or a reaction that has hit enough others misses it. Splashes and jumps count too."""

    after: Positive = key(1, "How many others.")

    def describe(self) -> str:
        return f"Dodges an attack that has already hit {self.after}."
