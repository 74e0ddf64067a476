"""What the states of several worlds have."""

from typing import Literal, TypedDict

Outcome = Literal["won", "lost"]


class GameState(TypedDict):
    """What every world's state has."""

    turn: int
    """Turns completed."""
    outcome: Outcome | None
    """Null until the game is over."""


class ChallengeState(TypedDict):
    """What the level's second star asks for, and how the game stands with it."""

    text: str
    """In words."""
    counts: dict[str, list[int]]
    """For each thing that is counted: `[so far, limit]`. `worth`, `lead` and `meals` must reach their limits."""
    excess: int
    """The challenge is met while this is 0."""


class TipState(TypedDict):
    """The level's advice for this moment."""

    say: str
    """In words."""
