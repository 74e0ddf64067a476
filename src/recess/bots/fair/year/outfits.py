"""The search for the best use of some trash."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from recess.bots.fair.year.sparring import Sparring
from recess.game import IllegalMove
from recess.worlds.fair.workbench import Workbench
from recess.worlds.fair.year.week import SchoolWeek


class Fitting(NamedTuple):
    """A spare piece put on a kind of ant, in a free slot or in that of another piece."""

    item: str
    kind: str
    instead_of: str | None = None

    @property
    def moves(self) -> list[str]:
        take_off = [f"unfit {self.instead_of} {self.kind}"] if self.instead_of else []
        return [*take_off, f"fit {self.item} {self.kind}"]


def fitted(bench: Workbench, week: SchoolWeek, fitting: Fitting) -> SchoolWeek | None:
    """A copy, or None if it does not fit."""
    week = copy.copy(week)
    with suppress(IllegalMove):
        if fitting.instead_of:
            bench.unfit(week, fitting.instead_of, fitting.kind)
        bench.fit(week, fitting.item, fitting.kind)
        return week
    return None


def fittings(
    bench: Workbench, week: SchoolWeek, item: str, kinds: Sequence[str]
) -> Iterator[tuple[Fitting, SchoolWeek]]:
    """In a free slot where there is one."""
    for member in week.ants:
        if member.kind not in kinds:
            continue
        if outfit := fitted(bench, week, Fitting(item, member.kind)):
            yield Fitting(item, member.kind), outfit
            continue
        for worn in member.gear:
            if outfit := fitted(bench, week, Fitting(item, member.kind, worn)):
                yield Fitting(item, member.kind, worn), outfit


def with_trash(week: SchoolWeek, items: Iterable[str]) -> SchoolWeek:
    week = copy.copy(week)
    week.stash += tuple(items)
    return week


def gain_from(sparring: Sparring, bench: Workbench, week: SchoolWeek, item: str, kinds: Sequence[str]) -> float:
    """Of one more piece, by being owned or on the best of these kinds, in one mock night."""
    owning = with_trash(week, [item])
    outfits = [owning, *(outfit for _, outfit in fittings(bench, owning, item, kinds))]
    return max(sparring.worth(outfit, nights=1) for outfit in outfits) - sparring.worth(week, nights=1)
