from recess.components.colony.aim import Targets, Weapon
from recess.components.colony.effects import Effects
from recess.components.colony.pacing import Pacing
from recess.components.colony.tags import Tags
from recess.components.common.fields import extra


class Attack(Weapon, Effects):
    """A weapon that hits."""

    @property
    def has_rhythm(self) -> bool:
        return self.is_paced or self.for_each is not None

    def describe_hit(self) -> str:
        return f"{self.describe_targets()}: {self.describe_effects()}{self.describe_tags()}."


class EveryAttack(Effects, Pacing, Targets):
    """A patch to each attack that an insect has: its leaves, strikes, stings and explosion, but not its reactions."""

    tags: Tags = extra((), "For `immune` and `resists`.")
