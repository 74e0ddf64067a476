"""What a hint is, in any world."""

from collections.abc import Sequence
from typing import Any, NamedTuple

HintPlan = Sequence[Sequence[Any]]
"""Rows of plain values, so that they can be sent to another process and back."""


class Hint(NamedTuple):
    moves: list[str]
    """It holds for as long as the player follows these."""
    why: str = ""
    places: Sequence[int] = ()
    """Those that bear it out."""
    plan: HintPlan = ()
    """For the turns after. The next search starts from it, so that hints add up to one plan."""
