"""Boards that are trees, given as the parent of each place."""

from collections.abc import Sequence


def way_to(parents: Sequence[int | None], room: int) -> list[int]:
    """From the root, with both ends."""
    way = [room]
    while (parent := parents[way[-1]]) is not None:
        way.append(parent)
    way.reverse()
    return way


def tunnels_between(parents: Sequence[int | None], one: int, other: int) -> int:
    return len(set(way_to(parents, one)) ^ set(way_to(parents, other)))
