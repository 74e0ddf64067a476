"""How a classmate plays, from what anyone in the yard can see. Rivals and the player's bots share these.

Why they cannot deadlock: of all who head for the same goals, the one nearest to a goal has no other on its way.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from itertools import islice

from recess.engine.rng import Rng
from recess.worlds.yard.routing import SLACK, best_tour, gain
from recess.worlds.yard.sight import FAR, WAIT, Sight

Route = list[str]
"""The steps to where it is heading. It takes the first, and then thinks again."""
Policy = Callable[[Sight, Rng], Route]
_MOST_TRIES = 6


def decide(policy: Policy, sight: Sight, rng: Rng) -> Route:
    """A patrol goes round for ever, and so could the dodging of it. In the end, chance breaks the rhythm."""
    if sight.rounds_dodged <= len(sight.board.exits) or sight.steps_left:
        return policy(sight, rng)
    if rng.below(3) == 0:
        return [WAIT]
    return policy(replace(sight, watched=()), rng)


def nearest(sight: Sight, rng: Rng) -> Route:
    if sight.steps_left is None and not sight.doubtful:
        return sight.route(sight.trash) or to_teacher(sight)
    steps = _in_time(sight)
    return _first_of(sight, sorted(steps, key=lambda place: steps[place]))


def value(sight: Sight, rng: Rng) -> Route:
    return _first_of(sight, _by_gain_a_step(sight))


def planner(sight: Sight, rng: Rng) -> Route:
    """Without a bell there is nothing to plan: all can be had."""
    tour = () if sight.steps_left is None else best_tour(sight, sight.steps_left)
    return _first_of(sight, tour or _by_gain_a_step(sight))


def wander(sight: Sight, rng: Rng) -> Route:
    if not sight.trash or is_time_to_go(sight):
        return to_teacher(sight)
    barred = sight.taken | sight.mines
    ways = [way for way, place in sight.board.exits[sight.place].items() if place not in barred]
    return [rng.pick(ways or [WAIT])]


def still(sight: Sight, rng: Rng) -> Route:
    if not sight.trash or sight.awaited or is_time_to_go(sight):
        return to_teacher(sight)
    return [WAIT]


def to_teacher(sight: Sight) -> Route:
    """If someone is in the only way in, or there is no time to go round, queue up behind them."""
    for wary in (True, False):  # Better to lose an item than half of them.
        route = sight.route(sight.desk, wary=wary)
        if route and len(route) <= (sight.steps_left or FAR):
            return route
    route = sight.way_home()
    if not route or sight.is_blocked(route[0]):
        return [WAIT]
    return route


def is_time_to_go(sight: Sight) -> bool:
    return sight.steps_left is not None and len(sight.way_home()) + SLACK >= sight.steps_left


def _in_time(sight: Sight) -> dict[int, int]:
    """The steps to each piece of trash that leaves time to hand in."""
    return sight.trash_within(FAR) if sight.steps_left is None else sight.trash_within(sight.steps_left - SLACK)


def _by_gain_a_step(sight: Sight) -> list[int]:
    rates = {place: gain(sight, sight.appraise(place)) / max(1, steps) for place, steps in _in_time(sight).items()}
    return sorted((place for place in rates if rates[place] > 0), key=lambda place: -rates[place])


def _first_of(sight: Sight, goals: Iterable[int]) -> Route:
    if not (sight.doubtful and is_time_to_go(sight)):
        for goal in islice(goals, _MOST_TRIES):
            if route := sight.approach(goal):
                return route
    return to_teacher(sight)


POLICIES: Mapping[str, Policy] = {
    "nearest": nearest,
    "random": wander,
    "still": still,
    "value": value,
    "planner": planner,
}
