from typing import Annotated

from recess.components.common.fields import Whole, key, number
from recess.components.common.layers import TEACHER
from recess.components.common.trait import Skill
from recess.text import counted


class Confiscates(Skill):
    """At the end of each round, takes the most valuable item of every classmate who is close by."""

    kinds = (TEACHER,)

    reach: Annotated[int, number(1, 5)] = key(1, "How close, in steps from the cell that the teacher is walking to.")
    rest: Whole = key(4, "Rounds that it then spends on the paperwork, taking nothing.")

    def describe(self) -> str:
        return f"Takes the best item of anybody within {counted(self.reach, 'step')} of its next cell."
