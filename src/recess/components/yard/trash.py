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


class Bonus(Trait):
    """Its worth depends on what else is in the pockets, and never falls below 0. No subject of the day multiplies a
    bonus."""

    kinds = (TRASH,)

    per_same_subject: Signed = key(0, "Added for each other item of its `subject`, its copies among them.")
    per_copy: Signed = key(0, "Added for each other item with its id.")
    per_empty_pocket: Signed = key(0, "Added for each pocket that is empty.")

    @property
    def is_nothing(self) -> bool:
        return not (self.per_same_subject or self.per_copy or self.per_empty_pocket)

    def describe(self) -> str:
        amounts = {
            "other item of its subject in the pockets": self.per_same_subject,
            "copy of it in the pockets": self.per_copy,
            "empty pocket": self.per_empty_pocket,
        }
        parts = [f"{abs(by)} {'more' if by > 0 else 'less'} for each {what}" for what, by in amounts.items() if by]
        return f"Worth {', and '.join(parts) or 'the same in any pockets'}."


class Concealed(Trait):
    """No teacher confiscates it; the best of the other items goes instead. A mine can still take it."""

    kinds = (TRASH,)

    def describe(self) -> str:
        return "Cannot be confiscated."
