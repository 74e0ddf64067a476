from recess.components.common.fields import Flag, key
from recess.components.common.layers import BEE
from recess.components.common.trait import Skill


class Flies(Skill):
    """Flies one place toward the queen with each action, unless an ant blocks the path."""

    kinds = (BEE,)
    innate = (BEE,)
    lacking = "Stays where it is."

    past_blockers: Flag = key(False, "Nothing stops it. If it stings, it does so in passing.")

    def describe(self) -> str:
        return "Flies past every ant." if self.past_blockers else "Flies toward the queen."
