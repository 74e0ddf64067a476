"""Simple plans to start a search from: an income, and one card used in one way."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Guard, Hold, Meet, Order, Plan, Post, Stock
from recess.bots.colony.practice import Practice
from recess.bots.colony.trials import Trial, Trials
from recess.engine.rng import Rng

_EARNERS_A_TUNNEL = 2
_LARGEST_FORMATION = 4


def openings(start: Outlook, practice: Practice, kinds: Sequence[str]) -> Iterator[Plan]:
    """For these cards, the most promising first."""
    for kind in best_buys(start, {kind: practice.record(kind).best_harm for kind in kinds}):
        record = practice.record(kind)
        if record.harm:
            yield guarding(kind, start, practice)
        if record.sudden_harm:
            yield meeting(kind, start, practice)


def guarding(kind: str, start: Outlook, practice: Practice) -> Plan:
    guard = Guard(kind, armor=max(1, practice.record(kind).harm), replaces=True)
    ahead = Guard(kind, armor=max(1, practice.record(kind).harm // 2), notice=start.length)
    return (guard, *earning(start, practice, _EARNERS_A_TUNNEL * start.tunnels), ahead, Stock(kind, shy=False))


def meeting(kind: str, start: Outlook, practice: Practice) -> Plan:
    late = Meet(kind, within=2, replaces=True, renews=True)
    early = Meet(kind, replaces=True, renews=True)
    some = earning(start, practice, (_EARNERS_A_TUNNEL + 1) * start.tunnels)
    return (late, *some, early, *earning(start, practice, start.tunnels * start.length))


def extensions(plan: Plan, kind: str, trials: Trials) -> Iterator[Plan]:
    """With one more order, which uses a card in one of the simplest ways."""
    record = trials.practice.record(kind)
    length = trials.start.length
    if record.income:
        yield (Stock(kind, count=trials.start.tunnels), *plan)
        yield (*plan, Stock(kind, until=trials.last_wave))
        return
    urgent: list[Order] = [
        Meet(kind, within=1, replaces=True, renews=True, saves=False),
        Meet(kind, within=length // 2, saves=False),
    ]
    if record.harm:
        urgent.append(Guard(kind, armor=record.harm, notice=2, saves=False))
    yield from ((order, *plan) for order in urgent)
    yield (*plan, Meet(kind, gap=record.least_gap, saves=False))
    yield (*plan, Guard(kind, armor=max(1, record.harm // 2), notice=2, saves=False))


def single_moves(start: Outlook) -> Iterator[Order]:
    """For this turn alone: each card that can be played, in each place or kept back."""
    turn = start.turn
    for card in start.state["cards"]:
        if not card["ready_in"] and card["cost"] <= start.state["food"]:
            yield Hold(card["kind"], start=turn, until=turn)
            for tunnel, place in product(range(start.tunnels), range(start.length)):
                yield Post(card["kind"], tunnel, turn, turn, replaces=True, saves=False, place=place)


def substitutions(plan: Plan, trials: Trials) -> Iterator[Plan]:
    """With a card that it does not use in the place of one that it does, in one order or in all."""
    practice = trials.practice
    used = dict.fromkeys(order.kind for order in plan)
    unused = [kind for kind in practice.cards if kind not in used]
    benefits = {kind: practice.record(kind).best_harm + practice.record(kind).income for kind in unused}
    for new in dict.fromkeys([*best_buys(trials.start, benefits), *unused]):
        for old in used:
            if bool(practice.record(old).income) == bool(practice.record(new).income):
                numbers = [number for number, order in enumerate(plan) if order.kind == old]
                yield _with_card(plan, numbers, new)
                if len(numbers) > 1:
                    yield from (_with_card(plan, [number], new) for number in numbers)


def _with_card(plan: Plan, numbers: Sequence[int], kind: str) -> Plan:
    return tuple(replace(order, kind=kind) if number in numbers else order for number, order in enumerate(plan))


def formation(start: Outlook, practice: Practice, rng: Rng) -> Plan:
    """A few cards at random, close together and alike in every tunnel."""
    count = min(start.length, rng.between(2, _LARGEST_FORMATION))
    first = rng.below(start.length - count + 1)
    places = rng.sample(range(first, first + count), count)
    posts = [Post(rng.pick(practice.cards), place=place) for place in places]
    return (*earning(start, practice, rng.below(_EARNERS_A_TUNNEL + 1) * start.tunnels), *posts)


def spelt_out(trial: Trial) -> Plan:
    """The cards that it played, as an order each, so that any one can be changed alone."""
    posts = []
    for position, moves in zip(trial.positions, trial.turns, strict=False):
        turn = position.outlook.turn
        for verb, *words in map(str.split, moves):
            if verb == "deploy":
                kind, tunnel, place = words
                replaces = f"remove {tunnel} {place}" in moves
                posts.append(Post(kind, int(tunnel), turn, turn, replaces=replaces, saves=False, place=int(place)))
    return tuple(posts)


def earning(start: Outlook, practice: Practice, count: int) -> list[Order]:
    incomes = {kind: practice.record(kind).income for kind in practice.cards}
    return [Stock(kind, count=count) for kind in best_buys(start, incomes)[:1]]


def best_buys(start: Outlook, benefits: dict[str, float]) -> list[str]:
    """The cards that give any, the cheapest for what they give first."""
    costs = {card["kind"]: card["cost"] for card in start.state["cards"]}
    useful = [kind for kind, benefit in benefits.items() if benefit > 0]
    return sorted(useful, key=lambda kind: (costs[kind] + 1) / benefits[kind])
