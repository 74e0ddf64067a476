"""A week's ants with their gear, and the other ways in which they could be fitted out."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from recess.game import IllegalMove
from recess.state.fair import FairState
from recess.worlds.fair.fixed.week import Week
from recess.worlds.fair.kit import Member
from recess.worlds.fair.workbench import Workbench


class Deck(NamedTuple):
    ants: tuple[Member, ...]
    stash: tuple[str, ...] = ()

    def member(self, kind: str) -> Member:
        return next(member for member in self.ants if member.kind == kind)

    def bare(self) -> "Deck":
        worn = (item for member in self.ants for item in member.gear)
        ants = tuple(replace(member, gear=()) for member in self.ants)
        return Deck(ants, tuple(sorted([*self.stash, *worn])))

    def as_week(self) -> Week:
        return Week(seed=0, hearts=1, ants=self.ants, stash=self.stash)


class Refit(NamedTuple):
    """One piece put on one kind of ant, or taken off it."""

    item: str
    member: Member
    """Afterwards."""
    deck: Deck


def deck_in(state: FairState) -> Deck:
    ants = tuple(Member(ant["kind"], ant["depth"], tuple(ant["gear"])) for ant in state["ants"])
    return Deck(ants, tuple(state["stash"]))


def additions(deck: Deck, bench: Workbench, kind: str) -> Iterator[Refit]:
    """With a spare piece, in a free slot."""
    for item in dict.fromkeys(deck.stash):
        yield from _refit(deck, bench, item, kind, [])


def refits(deck: Deck, bench: Workbench, kind: str) -> Iterator[Refit]:
    """With any piece, even one that another ant wears, and in any slot."""
    sources: dict[str, list[tuple[str, str]]] = {
        item: [(item, member.kind)] for member in deck.ants if member.kind != kind for item in member.gear
    }
    sources |= {item: [] for item in deck.stash}
    for item, taken_off in sources.items():
        yield from _refit(deck, bench, item, kind, taken_off)
        for worn in deck.member(kind).gear:
            yield from _refit(deck, bench, item, kind, [*taken_off, (worn, kind)])


def removals(deck: Deck, bench: Workbench) -> Iterator[Refit]:
    for member in deck.ants:
        for item in member.gear:
            week = deck.as_week()
            bench.unfit(week, item, member.kind)
            yield _refit_in(week, item, member.kind)


def _refit(deck: Deck, bench: Workbench, item: str, kind: str, taken_off: list[tuple[str, str]]) -> Iterator[Refit]:
    """Nothing, if it does not fit."""
    week = deck.as_week()
    with suppress(IllegalMove):
        for worn, wearer in taken_off:
            bench.unfit(week, worn, wearer)
        bench.fit(week, item, kind)
        yield _refit_in(week, item, kind)


def _refit_in(week: Week, item: str, kind: str) -> Refit:
    deck = Deck(week.ants, tuple(sorted(week.stash)))
    return Refit(item, deck.member(kind), deck)
