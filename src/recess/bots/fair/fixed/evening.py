"""The search for a deck: change one piece, play tonight with it, and keep the change if that goes better."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from recess.bots.colony.openings import openings
from recess.bots.colony.plans import Plan
from recess.bots.colony.practice import Practice
from recess.bots.colony.search import Candidate, Search
from recess.bots.fair.fixed.decks import Deck, Refit, refits, removals
from recess.bots.fair.fixed.rehearsal import Rehearsal
from recess.bots.fair.fixed.tryouts import Tryouts
from recess.engine.rng import Rng

_SETTING_UP = 150
"""The effort that a night and its practice count for."""
_FOR_OPENINGS = 6_000
_FOR_A_PLAN = 3_000
_LEAST_LEAD = -0.25
"""For an ant that the plan has no use for so far."""


class Attempt(NamedTuple):
    """A deck, and the best that was done with it."""

    deck: Deck
    result: Candidate

    @property
    def rank(self) -> tuple[int, float]:
        return self.result.rank


class DeckSearch:
    """All its nights have the same luck, so that they differ only by the deck."""

    def __init__(self, rehearsal: Rehearsal, tryouts: Tryouts) -> None:
        self.spent = 0
        self._rehearsal = rehearsal
        self._tryouts = tryouts

    def attempt(self, deck: Deck, plan: Plan = (), new: Sequence[str] | None = None, searching: int = 0) -> Attempt:
        """With this plan, and with simple ones for the `new` cards. If none are named, all are new."""
        night = self._rehearsal.night(deck)
        practice = Practice(night)
        search = Search(night, practice, plan, Rng(self.spent), lucks=[0])
        search.consider(openings(search.trials.start, practice, practice.cards if new is None else new), _FOR_OPENINGS)
        search.solve(searching)
        self.spent += _SETTING_UP + search.effort.spent
        return Attempt(deck, search.best)

    def best(self, deck: Deck, if_winning: int, if_losing: int) -> Attempt:
        """It stops after the one effort or the other. How the deck is fitted out so far makes no difference."""
        start = self._tryouts.fitted_out(deck, (member.kind for member in deck.ants))
        best = self.attempt(start, searching=min(_FOR_A_PLAN, if_losing))
        tried = {start}
        while self.spent < (if_winning if best.result.is_flawless else if_losing):
            refit = next((refit for refit in self._promising(best) if refit.deck not in tried), None)
            if refit is None and best.result.is_flawless:
                break
            if refit is None:
                best = self.attempt(best.deck, best.result.plan, [], 4 * _FOR_A_PLAN)
                tried = {best.deck}
                continue
            tried.add(refit.deck)
            other = self.attempt(refit.deck, best.result.plan, [refit.member.kind])
            if other.rank > best.rank:
                best = other
        return best

    def _promising(self, best: Attempt) -> Iterator[Refit]:
        """Those that did best in practice come first. But practice has ample food, so a piece may have to come off."""
        used = best.result.cards_played()
        deck = best.deck
        if not best.result.is_sure:
            yield from removals(deck, self._tryouts.bench)
        every = (refit for member in deck.ants for refit in refits(deck, self._tryouts.bench, member.kind))
        leads = {refit: self._tryouts.lead(refit.member, deck.ants) for refit in every}
        for refit in sorted(leads, key=leads.__getitem__, reverse=True):
            if refit.member.kind in used or leads[refit] > _LEAST_LEAD:
                yield refit
