"""What a hint is, in any world."""

from collections.abc import Sequence
from typing import Any, NamedTuple

HintPlan = Any
"""Whatever a world's bots want to keep from one hint for the next. It is pickled, to go to another process and back."""


class Hint(NamedTuple):
    moves: list[str]
    """It holds for as long as the player follows these."""
    why: str = ""
    """Of them all."""
    places: Sequence[int] = ()
    """Those that bear it out."""
    plan: HintPlan = None
    """The next search starts from it, so that hints add up to one plan."""
    reasons: Sequence[str] = ()
    """One for each move, or none."""
    is_provisional: bool = False
    """More thought may find a better one."""

    def why_move(self, number: int) -> str:
        return " ".join(filter(None, [*self.reasons[number : number + 1], self.why]))
