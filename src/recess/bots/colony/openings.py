"""Simple plans to start a search from: an income, and one card used in one way."""

from collections.abc import Iterator, Sequence

from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Guard, Meet, Order, Plan, Stock
from recess.bots.colony.practice import Practice

_EARNERS_A_TUNNEL = 2


def openings(start: Outlook, practice: Practice, kinds: Sequence[str]) -> Iterator[Plan]:
    """For these cards, the most promising first."""
    for kind in best_buys(start, {kind: _best_harm(practice, kind) for kind in kinds}):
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


def earning(start: Outlook, practice: Practice, count: int) -> list[Order]:
    incomes = {kind: practice.record(kind).income for kind in practice.cards}
    return [Stock(kind, count=count) for kind in best_buys(start, incomes)[:1]]


def best_buys(start: Outlook, benefits: dict[str, float]) -> list[str]:
    """The cards that give any, the cheapest for what they give first."""
    costs = {card["kind"]: card["cost"] for card in start.state["cards"]}
    useful = [kind for kind, benefit in benefits.items() if benefit > 0]
    return sorted(useful, key=lambda kind: (costs[kind] + 1) / benefits[kind])


def _best_harm(practice: Practice, kind: str) -> float:
    record = practice.record(kind)
    return max(record.harm, record.sudden_harm)
