"""Reading a colony's moves."""

from collections.abc import Iterable


def cards_in(moves: Iterable[str]) -> list[str]:
    """The kind of each ant that they deploy, as it is spelt there."""
    return [move.split()[1] for move in moves if move.startswith("deploy ")]
