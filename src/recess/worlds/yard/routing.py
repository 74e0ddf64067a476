"""The best round of the trash that ends at the teacher in time: a beam search that knows where the rivals will be."""

from typing import NamedTuple

from recess.worlds.yard.sight import FAR, Find, Sight

SLACK = 2
"""Steps kept in hand, for a detour round somebody."""
_MOST_ITEMS, _BEAM, _BRANCHES, _RIVAL_STOPS = 40, 10, 6, 5
_SPITE = 0.3
"""How much of an item's value counts again when a rival was going to have it."""
_USUAL_VALUE = 8


class _Tour(NamedTuple):
    promise: float
    score: float
    steps: int
    stops: tuple[int, ...]
    pockets: tuple[int, ...]
    """Cheapest first."""
    iq: int
    spite: float


def gain(sight: Sight, find: Find) -> float:
    """What it adds to the project, in worth. A change of IQ is judged by the full pockets that are to come."""
    expected = max(sum(sight.pockets), _USUAL_VALUE * min(sight.capacity, len(sight.pockets) + len(sight.trash)))
    by_iq = expected * (sight.iq / max(1, sight.iq + find.iq) - 1)
    if find.eaten:
        return by_iq
    given_up = min(sight.pockets, default=find.value) if len(sight.pockets) >= sight.capacity else 0
    return find.value - given_up + by_iq


def best_tour(sight: Sight, steps_left: int) -> tuple[int, ...]:
    """The places to visit, in order."""
    limit, home, first = steps_left - SLACK, sight.steps_home, sight.steps_from(sight.place)
    finds = {
        place: sight.appraise(place)
        for place in sorted(sight.trash)
        if first.get(place, FAR) + home.get(place, FAR) <= limit
    }
    gains = {place: worth for place, find in finds.items() if (worth := gain(sight, find)) > 0}
    items = sorted(gains, key=lambda place: -gains[place] / (first[place] + 10))[:_MOST_ITEMS]
    steps = {place: sight.steps_from(place) for place in (sight.place, *items)}
    onward = {here: sorted(items, key=lambda place: (steps[here].get(place, FAR) + 1) / gains[place]) for here in steps}
    gone_at = _rivals_arrivals(sight, items, finds)
    pace = 0.8 * sum(sorted(gains.values())[-sight.capacity :]) / max(20, limit) / sight.iq

    def longer(tour: _Tour, place: int, arrives: int) -> _Tour:
        find, pockets = finds[place], tour.pockets
        if not find.eaten:
            pockets = tuple(sorted((*pockets, find.value)))[len(pockets) >= sight.capacity :]
        iq, spite = max(1, tour.iq + find.iq), tour.spite + _SPITE * gains[place] * (place in gone_at)
        score = (sum(pockets) + spite) / iq
        hope = (sum(pockets) + spite + pace * sight.iq * (limit - arrives - home[place] / 2)) / iq
        return _Tour(hope, score, arrives, (*tour.stops, place), pockets, iq, spite)

    best = _Tour(0, sum(sight.pockets) / sight.iq, 0, (), tuple(sorted(sight.pockets)), sight.iq, 0)
    beam = [best]
    while beam:
        tours: dict[tuple[int, frozenset[int]], _Tour] = {}
        for tour in beam:
            here, branches = tour.stops[-1] if tour.stops else sight.place, _BRANCHES * (1 if tour.stops else 2)
            for place in onward[here]:
                arrives = tour.steps + steps[here].get(place, FAR)
                if arrives + home[place] <= limit and arrives <= gone_at.get(place, FAR) and place not in tour.stops:
                    new, key = longer(tour, place, arrives), (place, frozenset(tour.stops))
                    tours[key] = max(new, tours.get(key, new))
                    if not (branches := branches - 1):
                        break
        beam = sorted(tours.values(), reverse=True)[:_BEAM]
        best = max((best, *tours.values()), key=lambda tour: (tour.score, -tour.steps))
    return best.stops


def _rivals_arrivals(sight: Sight, items: list[int], finds: dict[int, Find]) -> dict[int, int]:
    """After how many steps each rival's next few items will be gone, if it goes by value for each step."""
    arrivals: dict[int, int] = {}
    for place in sight.rivals:
        left, walked = set(items), 0
        for _ in range(min(_RIVAL_STOPS, len(left))):
            steps = sight.steps_from(place)
            place = min(left, key=lambda item: (steps.get(item, FAR) / (finds[item].value + 1), item))
            left.remove(place)
            walked += steps.get(place, FAR)
            arrivals[place] = min(walked, arrivals.get(place, FAR))
    return arrivals
