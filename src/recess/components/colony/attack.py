from functools import cached_property

from recess.components.colony.aim import Targets, Weapon
from recess.components.colony.effects import Effects
from recess.components.colony.pacing import Pacing
from recess.components.colony.tags import HIT_BEFORE, Tags
from recess.components.common.fields import extra


class Attack(Weapon, Effects):
    """A weapon that hits."""

    @property
    def has_rhythm(self) -> bool:
        return self.is_paced or self.remembers

    @cached_property
    def remembers(self) -> bool:
        """Whom it has hit can matter to it."""
        return self.for_each is not None or self.knows_its_victims

    @property
    def knows_its_victims(self) -> bool:
        """It tells those whom it has hit from the rest."""
        return HIT_BEFORE in (*self.only, *self.except_)

    def describe_hit(self) -> str:
        return f"{self.describe_targets()}: {self.describe_effects()}{self.describe_tags()}."


class EveryAttack(Effects, Pacing, Targets):
    """A patch to each attack that an insect has: its leaves, strikes, stings and explosion; not `eats` or `on`."""

    tags: Tags = extra((), "For `immune` and `resists`.")
