"""The best round of the trash that ends at the teacher in time: a beam search that knows where the rivals will be."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from recess.worlds.yard.sight import FAR, Appraisal, Sight

SLACK = 2
"""Steps kept in hand, for a detour round somebody."""
MOST_ITEMS = 40
_BEAM = 10
_FIRST_BRANCHES = 12
_LATER_BRANCHES = 6
_RIVAL_STOPS = 5
_DENIAL_BONUS = 0.3
"""How much of an item's value counts again when a rival was going to have it."""
_USUAL_VALUE = 8


class _Tour(NamedTuple):
    promise: float
    """The score that it may come to with the steps that are left."""
    score: float
    steps: int
    stops: tuple[int, ...]
    pockets: tuple[float, ...]
    """Cheapest first."""
    iq: int
    extras: float
    """What takes no pocket: the bonus for what it takes from the rivals, and the wrappers of snacks."""


def gain(sight: Sight, find: Appraisal) -> float:
    """What it adds to the project, in worth. A change of IQ is judged by the full pockets that are to come."""
    expected = max(sum(sight.pockets), _USUAL_VALUE * min(sight.capacity, len(sight.pockets) + len(sight.trash)))
    by_iq = expected * (sight.iq / max(1, sight.iq + find.iq) - 1)
    if find.eaten:
        return by_iq + find.wrapper
    given_up = min(sight.pockets, default=find.value) if len(sight.pockets) >= sight.capacity else 0
    return find.value - given_up + by_iq


def best_tour(sight: Sight, steps_left: int) -> tuple[int, ...]:
    """The places to visit, in order."""
    search = _TourSearch(sight, steps_left - SLACK)
    pockets = tuple(sorted(sight.pockets))
    best = _Tour(promise=0, score=sum(pockets) / sight.iq, steps=0, stops=(), pockets=pockets, iq=sight.iq, extras=0)
    beam = [best]
    while beam:
        # Of those that end at the same item after the same others, only the most promising is kept.
        tours: dict[tuple[int, frozenset[int]], _Tour] = {}
        for tour in beam:
            branches = _LATER_BRANCHES if tour.stops else _FIRST_BRANCHES
            for longer in islice(search.continuations(tour), branches):
                key = (longer.stops[-1], frozenset(tour.stops))
                tours[key] = max(longer, tours.get(key, longer))
        beam = sorted(tours.values(), reverse=True)[:_BEAM]
        best = max((best, *tours.values()), key=lambda tour: (tour.score, -tour.steps))
    return best.stops


class _TourSearch:
    """What all the tours from one position share."""

    def __init__(self, sight: Sight, limit: int) -> None:
        self._sight = sight
        self._limit = limit
        away = sight.trash_within(limit)
        self._finds = {place: sight.appraise(place) for place in away}
        gains = {place: gain(sight, find) for place, find in self._finds.items()}
        self._gains = {place: worth for place, worth in gains.items() if worth > 0}
        items = sorted(self._gains, key=lambda place: -gains[place] / (away[place] + 10))[:MOST_ITEMS]
        self._steps = {place: sight.steps_from(place) for place in (sight.place, *items)}
        self._onward = {here: self._by_cost(here, items) for here in self._steps}
        self._gone_at = _rivals_arrivals(sight, items, self._finds)
        best_haul = sum(sorted(self._gains.values())[-sight.capacity :])
        self._score_a_step = 0.8 * best_haul / max(20, limit) / sight.iq

    def continuations(self, tour: _Tour) -> Iterator[_Tour]:
        """With one more stop that it reaches before the rivals and can hand in from, the likeliest first."""
        here = tour.stops[-1] if tour.stops else self._sight.place
        steps = self._steps[here]
        home = self._sight.steps_home
        for place in self._onward[here]:
            arrives = tour.steps + steps.get(place, FAR)
            in_time = arrives + home[place] <= self._limit and arrives <= self._gone_at.get(place, FAR)
            if in_time and place not in tour.stops:
                yield self._with_stop(tour, place, arrives)

    def _by_cost(self, here: int, items: list[int]) -> list[int]:
        steps = self._steps[here]
        return sorted(items, key=lambda place: (steps.get(place, FAR) + 1) / self._gains[place])

    def _with_stop(self, tour: _Tour, place: int, arrives: int) -> _Tour:
        sight = self._sight
        find = self._finds[place]
        pockets = tour.pockets
        if not find.eaten:
            pockets = tuple(sorted((*pockets, find.value)))
            if len(pockets) > sight.capacity:
                pockets = pockets[1:]
        extras = tour.extras + find.wrapper
        if place in self._gone_at:
            extras += _DENIAL_BONUS * self._gains[place]
        iq = max(1, tour.iq + find.iq)
        worth = sum(pockets) + extras
        spare_steps = self._limit - arrives - sight.steps_home[place] / 2
        promise = (worth + self._score_a_step * sight.iq * spare_steps) / iq
        return _Tour(promise, worth / iq, arrives, (*tour.stops, place), pockets, iq, extras)


def _rivals_arrivals(sight: Sight, items: list[int], finds: dict[int, Appraisal]) -> dict[int, int]:
    """After how many steps each rival's next few items will be gone, if it goes by value for each step."""
    arrivals: dict[int, int] = {}
    for place in sight.rivals:
        left = set(items)
        walked = 0
        for _ in range(min(_RIVAL_STOPS, len(left))):
            steps = sight.steps_from(place)
            place = min(left, key=lambda item: (steps.get(item, FAR) / (finds[item].value + 1), item))
            left.remove(place)
            walked += steps.get(place, FAR)
            arrivals[place] = min(walked, arrivals.get(place, FAR))
    return arrivals
