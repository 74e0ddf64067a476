from typing import Annotated

from recess.components.colony.pacing import Ability
from recess.components.colony.tags import Tags, in_words
from recess.components.common.fields import Signed, key, number


class Resists(Ability):
    """Takes less from each hit or, with negative numbers, more. With pacing it is a shield or a dodge."""

    damage: Signed = key(0, "Taken off each hit, down to 0.")
    percent: Annotated[int, number(-1000, 100)] = key(0, "Taken off before that, rounded down. -100 doubles a hit.")
    only: Tags = key((), "The attack must have one of these tags.")
    except_: Tags = key((), "The attack must have none of these tags.")

    def describe(self) -> str:
        amounts = []
        if self.percent:
            amounts.append(f"{abs(self.percent)}% {'less' if self.percent > 0 else 'more'}")
        if self.damage:
            amounts.append(f"{abs(self.damage)} {'less' if self.damage > 0 else 'more'}")
        amount = "no" if self.percent == 100 and not self.damage else " and ".join(amounts) or "the usual"
        hit = f"a hit ({in_words(self.only)} only)" if self.only else "a hit"
        but = f", unless it is {in_words(self.except_)}" if self.except_ else ""
        return f"Takes {amount} damage from {hit}{but}."
