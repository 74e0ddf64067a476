"""What turns a yard into a match: hazards, a teacher's round, and a score to beat."""

from typing import Annotated

from recess.components.common.fields import Positive, Table, Whole, key, number
from recess.text import counted

LARGEST_WASTE = 400


class Mines(Table):
    """What is buried in no-man's-land. They are laid so that the clues lead to all its trash without a guess,
    which can leave room for fewer than `count`."""

    count: Annotated[int, number(1, 40)] = key(6, "How many.")
    daze: Annotated[int, number(0, 20)] = key(3, "Rounds that whoever steps on one misses.")
    loses: Annotated[int, number(0, 20)] = key(1, "Items that they lose, best first.")


class Waypoint(Table):
    """A cell of the yard."""

    row: Whole = key(..., "Counted from 0, at the top.")
    col: Whole = key(..., "Counted from 0, at the left.")


class YardChallenge(Table):
    """The level's second star: a win that keeps to every key given, over all legs together."""

    worth: Positive | None = key(None, "The least worth handed in.")
    lead: Positive | None = key(None, "The least percentage by which the grade is ahead of every rival's.")
    meals: Positive | None = key(None, "The fewest items eaten.")
    mishaps: Whole | None = key(None, "The most mines stepped on and items confiscated.")

    def describe(self) -> str:
        parts = []
        if self.worth:
            parts.append(f"with trash worth {self.worth} or more")
        if self.lead:
            parts.append(f"by at least {self.lead}%")
        if self.meals:
            parts.append(f"after {counted(self.meals, 'snack')} or more")
        if self.mishaps == 0:
            parts.append("without a mishap")
        elif self.mishaps:
            parts.append(f"with at most {counted(self.mishaps, 'mishap')}")
        return f"Win {' and '.join(parts)}".strip()
