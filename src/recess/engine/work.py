"""The limit on what one move may set off.

Content within every other limit can still ask for work that grows with the square of a crowd. Work is counted and
not timed, so the same move stops at the same point on every machine.
"""

from dataclasses import dataclass

MOST_LOOKS = 10_000_000
"""At a place, or at somebody in it."""
MOST_EVENTS = 500_000


@dataclass
class OverLimit(Exception):
    """Who was at work when a limit was passed."""

    layer: str
    kind: str
    ability: str
    limit: str


def limit_passed(looks: int) -> str:
    """Which of the two it was."""
    if looks > MOST_LOOKS:
        return f"{MOST_LOOKS:,} looks at places and at those in them"
    return f"{MOST_EVENTS:,} hits and other events"
