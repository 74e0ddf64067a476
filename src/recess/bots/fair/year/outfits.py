"""The search for the best use of the trash."""

import copy
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from recess.bots.fair.year.drills import Drills
from recess.content.twisting import Twister
from recess.game import IllegalMove
from recess.worlds.fair.kit import Member
from recess.worlds.fair.workbench import Workbench
from recess.worlds.fair.year.week import SchoolWeek

_LEAST_GAIN = 0.3
"""In armor. It is small, as even the fifth best card is played now and then."""
_WORTH_REFITTING = 0.05
"""A share of the strength. Less is within the luck of a drill, and takes many moves."""
_FIRSTS_TRIED = 2
_WEAKEST = 20
"""A colony counts as at least so strong, or any piece would double one that can do nothing."""
_CARDS_TRIED = 7
"""With a piece that is not owned yet."""


class Outfits:
    """For one night and one set of stickers. The weeks that it gives are copies: none that it is given is changed."""

    def __init__(self, twister: Twister, week: SchoolWeek) -> None:
        self._twister = twister
        self._drills = Drills(twister, week)

    def strength(self, week: SchoolWeek) -> float:
        return self._drills.strength(week.ants)

    def best(self, week: SchoolWeek) -> SchoolWeek:
        """Building on what is worn keeps a pair that is good only together. Beginning again lets a piece move."""
        built_on = self.improved(week)
        begun_again = self._from_nothing(_stripped(week))
        gain = self.strength(begun_again) - self.strength(built_on)
        return begun_again if gain > _WORTH_REFITTING * self._yardstick(built_on) else built_on

    def with_one_more(self, week: SchoolWeek, item: str) -> SchoolWeek:
        """On one of the best cards, if it helps there."""
        owning = with_trash(week, [item])
        cards = self._drills.best_first(week.ants)[:_CARDS_TRIED]
        return max([owning, *self._fittings(owning, [item], cards)], key=self.strength)

    def gain_from(self, week: SchoolWeek, item: str) -> float:
        return self.strength(self.with_one_more(week, item)) - self.strength(week)

    def share_from(self, week: SchoolWeek, item: str) -> float:
        """The gain, as a share of the strength."""
        return self.gain_from(week, item) / self._yardstick(week)

    def improved(self, week: SchoolWeek) -> SchoolWeek:
        """One fitting at a time, each the best of all."""
        while True:
            best = max(self._fittings(week, week.stash, week.ants), key=self.strength, default=week)
            if self.strength(best) < self.strength(week) + _LEAST_GAIN:
                return week
            week = best

    def _yardstick(self, week: SchoolWeek) -> float:
        return max(self.strength(week), _WEAKEST)

    def _from_nothing(self, bare: SchoolWeek) -> SchoolWeek:
        """The best first fitting may stand in the way of a better pair, so the next best is followed up too."""
        firsts = sorted(self._fittings(bare, bare.stash, bare.ants), key=self.strength, reverse=True)
        gainful = [week for week in firsts[:_FIRSTS_TRIED] if self.strength(week) >= self.strength(bare) + _LEAST_GAIN]
        return max(map(self.improved, gainful), key=self.strength, default=bare)

    def _fittings(self, week: SchoolWeek, items: Iterable[str], cards: Sequence[Member]) -> Iterator[SchoolWeek]:
        """In a free slot where there is one, and else in the place of each piece that is worn."""
        for item in dict.fromkeys(items):
            for card in cards:
                if beside := self._fitted(week, item, card.kind):
                    yield beside
                else:
                    yield from filter(None, (self._fitted(week, item, card.kind, worn) for worn in card.gear))

    def _fitted(self, week: SchoolWeek, item: str, kind: str, instead_of: str | None = None) -> SchoolWeek | None:
        bench = bench_for(self._twister, week)
        week = copy.copy(week)
        with suppress(IllegalMove):
            if instead_of:
                bench.unfit(week, instead_of, kind)
            bench.fit(week, item, kind)
            return week
        return None


def bench_for(twister: Twister, week: SchoolWeek) -> Workbench:
    return Workbench(twister.content, twister.outfitter, week.term(twister).slots)


def with_trash(week: SchoolWeek, items: Iterable[str]) -> SchoolWeek:
    week = copy.copy(week)
    week.stash += tuple(items)
    return week


def _stripped(week: SchoolWeek) -> SchoolWeek:
    ants = tuple(Member(card.kind) for card in week.ants)
    return replace(week, ants=ants, stash=tuple(item for item, _ in week.owned()))
