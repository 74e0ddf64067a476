"""What gear and recruits do in the practice tunnel. That is quick, and shows which deserve a whole night's trial."""

from collections.abc import Iterable
from typing import NamedTuple

from recess.bots.colony.practice import Practice
from recess.bots.fair.fixed.decks import Deck, additions
from recess.bots.fair.fixed.rehearsal import Rehearsal
from recess.worlds.fair.kit import Member


class Showing(NamedTuple):
    """What an ant did in practice, for each food that it costs and one more."""

    income: float
    harm: float
    sudden_harm: float


class Tryouts:
    """Each outfit is tried once."""

    def __init__(self, rehearsal: Rehearsal) -> None:
        self.bench = rehearsal.bench
        self._rehearsal = rehearsal
        self._showings: dict[Member, Showing] = {}

    def showing(self, member: Member) -> Showing:
        if member not in self._showings:
            record = Practice(self._rehearsal.night(Deck((member,)))).record(member.kind)
            price = self.bench.ant(member).cost + 1
            self._showings[member] = Showing(record.income / price, record.harm / price, record.sudden_harm / price)
        return self._showings[member]

    def lead(self, member: Member, rivals: Iterable[Member]) -> float:
        """Over the best of them, where it is strongest: 1 if it alone does that, 0 if it ties, less if it trails."""
        bests = map(max, zip(Showing(0, 0, 0), *map(self.showing, rivals), strict=True))
        leads = [(own - best) / max(own, best) for own, best in zip(self.showing(member), bests, strict=True) if own]
        return max(leads, default=-1)

    def fitted_out(self, deck: Deck, kinds: Iterable[str]) -> Deck:
        """From bare ants, always with the piece that puts one of these kinds furthest ahead of all."""
        deck = deck.bare()
        kinds = list(kinds)
        while True:
            fittings = (refit for kind in kinds for refit in additions(deck, self.bench, kind))
            leads = {refit: self.lead(refit.member, deck.ants) for refit in fittings}
            best = max(leads, key=leads.__getitem__, default=None)
            if best is None or leads[best] <= 0:
                return deck
            deck = best.deck

    def leaders(self, deck: Deck) -> list[str]:
        """The kinds that nobody beats at something."""
        return [member.kind for member in deck.ants if self.lead(member, deck.ants) >= 0]
