"""What the states of several worlds have."""

from typing import Literal, TypedDict

Outcome = Literal["won", "lost"]


class GameState(TypedDict):
    turn: int
    """Turns completed."""
    outcome: Outcome | None


class ChallengeState(TypedDict):
    text: str
    counts: dict[str, list[int]]
    """For each thing that is counted: `[so far, limit]`."""
    excess: int
    """The challenge is met while this is 0."""


class TipState(TypedDict):
    say: str
