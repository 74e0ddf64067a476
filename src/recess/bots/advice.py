"""What a hint is, in any world."""

from collections.abc import Sequence
from typing import Any, NamedTuple


class Hint(NamedTuple):
    moves: list[str]
    """It holds for as long as the player follows these."""
    why: str = ""
    places: Sequence[int] = ()
    """Those that bear it out."""
    plan: Sequence[Any] = ()
    """For the turns after. The next search starts from it, so that hints add up to one plan."""
