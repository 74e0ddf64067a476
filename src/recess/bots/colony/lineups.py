"""Plans that have one order for each card, and so leave no food and no card idle. Hard nights need that."""

from collections.abc import Iterable, Iterator

from recess.bots.colony.openings import best_buys
from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Meet, Order, Plan, Stock
from recess.bots.colony.practice import Practice
from recess.bots.colony.reinforcing import Reinforce
from recess.bots.colony.scoring import merit_of
from recess.bots.colony.trials import Trial, Trials

_HARM_OF_AN_INCOME = 20
_TURNS_OF_SOWING = 3


def first_lineup(start: Outlook, practice: Practice) -> Plan:
    """Each card as practice suggests, and the best buys first."""
    records = {kind: practice.record(kind) for kind in practice.cards}
    benefits = {kind: 1 + _HARM_OF_AN_INCOME * record.income + record.best_harm for kind, record in records.items()}
    kinds = best_buys(start, benefits)
    orders = [next(_uses(kind, start, practice)) for kind in kinds]
    blockers = [Reinforce(kind, saves=False) for kind in kinds if records[kind].income]
    return (*orders, *blockers)


def improved(plan: Plan, kinds: Iterable[str], trials: Trials, like: Trial) -> Plan:
    """One of these cards at a time: first how it is used, and then how urgently. It has the luck of `like`."""
    best = trials.play(plan, like)
    for kind in kinds:
        for changes in (_other_uses, _other_urgencies):
            for other in list(changes(plan, kind, trials)):
                trial = trials.play(other, best)
                if merit_of(trial, trials) > merit_of(best, trials):
                    plan = other
                    best = trial
    return plan


def _other_uses(plan: Plan, kind: str, trials: Trials) -> Iterator[Plan]:
    at = next((at for at, order in enumerate(plan) if order.kind == kind), len(plan))
    before = plan[:at]
    after = plan[at + 1 :]
    yield (*before, *after)
    for order in dict.fromkeys(_uses(kind, trials.start, trials.practice)):
        yield (*before, order, *after)


def _other_urgencies(plan: Plan, kind: str, trials: Trials) -> Iterator[Plan]:
    own = [order for order in plan if order.kind == kind]
    others = [order for order in plan if order.kind != kind]
    yield (*own, *others)
    yield (*others, *own)


def _uses(kind: str, start: Outlook, practice: Practice) -> Iterator[Order]:
    """The likeliest first."""
    record = practice.record(kind)
    if record.income:
        yield Reinforce(kind, gap=start.length // 2, shy=True, until=start.turn + _TURNS_OF_SOWING, saves=False)
        yield Stock(kind, count=start.tunnels)
    elif record.harm and any(record.gaps):
        yield Reinforce(kind, gap=max(record.gaps) + 1, shy=True, saves=False)
        yield Reinforce(kind, gap=max(record.gaps) + 1, shy=True)
    for gap in (0, 1, 2):
        yield Reinforce(kind, gap=gap, saves=False)
    yield Reinforce(kind, gap=start.length, shy=True, saves=False)
    yield Meet(kind, saves=False)
    yield Meet(kind, within=1, replaces=True, renews=True, saves=False)
