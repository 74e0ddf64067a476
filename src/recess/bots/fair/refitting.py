"""The moves that change a colony's gear, in either kind of week."""

from collections.abc import Sequence

from recess.worlds.fair.kit import Member


def moves_between(ants: Sequence[Member], goal: Sequence[Member]) -> list[str]:
    """The order of an ant's gear matters, so it comes off, the last first, until the rest is as the goal's begins."""
    take_off = []
    put_on = []
    for member, wanted in zip(ants, goal, strict=True):
        same = len(member.gear)
        while member.gear[:same] != wanted.gear[:same]:
            same -= 1
        take_off += [f"unfit {item} {member.kind}" for item in reversed(member.gear[same:])]
        put_on += [f"fit {item} {member.kind}" for item in wanted.gear[same:]]
    return take_off + put_on
