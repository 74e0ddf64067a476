from dataclasses import dataclass

from recess.components.common.component import Component
from recess.components.common.layers import ANT
from recess.components.common.trait import Trait


class Royal(Trait):
    """The first royal ant is the true queen: she cannot be hurt, eaten or removed, and a bee in her place
    wins the game. Later ones are impostors, which do nothing and die on their first turn."""

    kinds = (ANT,)

    def describe(self) -> str:
        return "Royal: only one reigns, she stays for good, and no bee may reach her."


@dataclass(frozen=True, slots=True)
class Crowned(Component):
    """The true queen."""


@dataclass(frozen=True, slots=True)
class Impostor(Component):
    """A royal who came second."""
