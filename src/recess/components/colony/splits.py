from typing import Annotated

from recess.components.colony.pacing import Ability
from recess.components.colony.tags import as_a_name
from recess.components.common.fields import Names, key, number

OWN_KIND = "own kind"


class Splits(Ability):
    """Leaves others behind when its armor runs out. Bees appear in its place; ants in the nearest places of its
    tunnel that have room. The line must end: nothing may split, however indirectly, into itself."""

    into: Annotated[str, Names(OWN_KIND)] = key(..., "The id of what it leaves: a bee for a bee, an ant for an ant.")
    count: Annotated[int, number(1, 100)] = key(2, "How many.")

    def describe(self) -> str:
        return f"When it falls, splits into {self.count} x {as_a_name(self.into)}."
