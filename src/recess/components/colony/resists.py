from typing import Annotated

from recess.components.colony.counts import ForEach
from recess.components.colony.pacing import Ability
from recess.components.colony.tags import SAME_ATTACKER, Tags, in_words
from recess.components.common.fields import Flag, Signed, Whole, key, number


class Resists(Ability):
    """Takes less from each hit or, with negative numbers, more. With pacing it is a shield or a dodge."""

    damage: Signed = key(0, "Taken off each hit.")
    percent: Annotated[int, number(-1000, 100)] = key(0, "Taken off before that, rounded down. -100 doubles a hit.")
    for_each: ForEach | None = key(None, "Adds to its `damage`. The target is the attacker.")
    least: Whole = key(0, "It takes no hit below this.")
    effects: Flag = key(False, "The hit's statuses, pushes and the like are lost too.")
    reflects: Flag = key(False, "The whole hit lands on the attacker instead, if that is an insect.")
    only: Tags = key(
        (), f"The attack must have one of these tags. `{SAME_ATTACKER}` is any from the kind that last hurt it."
    )
    except_: Tags = key((), "The attack must have none of these tags.")

    @property
    def has_rhythm(self) -> bool:
        return True

    def describe(self) -> str:
        hit = f"a hit ({in_words(self.only)} only)" if self.only else "a hit"
        but = f", unless it is {in_words(self.except_)}" if self.except_ else ""
        if self.reflects:
            return f"Sends {hit} back at the attacker{but}."
        details = [f"Takes {self._describe_amount()} damage from {hit}{but}"]
        if self.for_each:
            details.append(f"{self.for_each.damage} less {self.for_each.describe_each()}")
        if self.least:
            details.append(f"but at least {self.least}")
        if self.effects:
            details.append("and none of its effects")
        return f"{', '.join(details)}."

    def _describe_amount(self) -> str:
        amounts = []
        if self.percent:
            amounts.append(f"{abs(self.percent)}% {'less' if self.percent > 0 else 'more'}")
        if self.damage:
            amounts.append(f"{abs(self.damage)} {'less' if self.damage > 0 else 'more'}")
        return "no" if self.percent == 100 and not self.damage else " and ".join(amounts) or "the usual"
