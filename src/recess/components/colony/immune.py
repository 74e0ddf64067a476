from recess.components.colony.effects import FRIGHT, SLOW, STUN
from recess.components.colony.tags import Tags, all_in_words, in_words
from recess.components.common.fields import extra, key
from recess.components.common.trait import Trait

PUSHES = "pushes"
HEALING = "healing"


class Immune(Trait):
    """Shrugs off statuses, and is passed over as a target by the attacks that it lists."""

    to: Tags = key(
        (SLOW, STUN, FRIGHT),
        "The ids of statuses; `pushes`; `healing`; and the tags of attacks, such as `leaves`, `strikes`, `stings`,"
        " `explosions`, `eating`, `reactions` or, for all of those, `attacks`.",
    )
    except_: Tags = extra((), "An attack with one of these tags gets through all the same.")

    def describe(self) -> str:
        but = f", except {in_words(self.except_)}" if self.except_ else ""
        return f"Immune to {all_in_words(self.to) or 'nothing'}{but}."
