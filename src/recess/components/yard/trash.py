"""Trash: on the ground, in the mouth and in a pocket."""

from dataclasses import dataclass

from recess.components.common.component import Component
from recess.components.common.fields import Signed, key
from recess.components.common.layers import TRASH
from recess.components.common.trait import Trait

UNKNOWN = ""
"""The kind of a heap whose item is not drawn until someone picks it up."""


@dataclass(frozen=True, slots=True)
class Worth(Component):
    value: int


@dataclass(frozen=True, slots=True)
class Pool(Component):
    """What a heap can turn out to be."""

    kinds: tuple[str, ...]
    running_frequencies: tuple[int, ...]


class Perk(Trait):
    """A change to the classmate who finds the item."""

    iq: Signed = key(0, "Added to IQ, which never falls below 1. A lower IQ means a better grade.")
    pockets: Signed = key(0, "Added to the number of pockets. What no longer fits is dropped, cheapest first.")
    speed: Signed = key(0, "Added to speed: 100 is a step a round, and the total stays within 25 to 400.")

    def describe_changes(self) -> str:
        changes = {"IQ": self.iq, "pockets": self.pockets, "speed": self.speed}
        return ", ".join(f"{name} {amount:+}" for name, amount in changes.items() if amount) or "no effect"


class Eaten(Perk):
    """Eaten on the spot, full pockets or not, and the change lasts."""

    kinds = (TRASH,)

    def describe(self) -> str:
        return f"Eaten on the spot: {self.describe_changes()}."


class Carried(Perk):
    """The change holds for as long as the item is in a pocket."""

    kinds = (TRASH,)

    def describe(self) -> str:
        return f"While carried: {self.describe_changes()}."
