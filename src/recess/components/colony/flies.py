from recess.components.colony.pacing import Ability
from recess.components.colony.tags import Tags, in_words
from recess.components.common.fields import Flag, extra, key
from recess.components.common.layers import BEE


class Flies(Ability):
    """Flies one place toward the queen with each action, unless an ant blocks the path."""

    kinds = (BEE,)
    innate = (BEE,)
    lacking = "Stays where it is."

    past_blockers: Flag = key(False, "Nothing stops it. If it stings, it does so in passing.")
    except_: Tags = extra((), "With `past-blockers`: the tags of the blockers that it cannot pass.")
    backward: Flag = extra(False, "Flies toward the hive, past everybody, and leaves the game there.")

    def describe(self) -> str:
        if self.backward:
            return "Flies back to the hive."
        if self.past_blockers and self.except_:
            return f"Flies past every ant but {in_words(self.except_)}."
        return "Flies past every ant." if self.past_blockers else "Flies toward the queen."
