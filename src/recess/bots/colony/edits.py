"""Random changes to a plan. Most aim at where and when its trial went wrong."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, replace
from itertools import pairwise
from typing import Any

from recess.bots.colony.outlook import Crowd, Outlook
from recess.bots.colony.plans import NO_LIMIT, Guard, Meet, Order, Plan, Post, Stock
from recess.bots.colony.practice import Practice
from recess.bots.colony.trials import Trial
from recess.engine.rng import Rng

_COUNTS = (1, 1, 2, 2, 3, 4, 6, 9, NO_LIMIT)
_TELLING = ("kind", "place", "count")
"""The fields of an order that most often make a difference."""


class Editor:
    """For one plan, and its worst trial."""

    def __init__(self, plan: Plan, trial: Trial, practice: Practice, rng: Rng) -> None:
        self._plan = plan
        self._trial = trial
        self._outlooks = [position.outlook for position in trial.positions]
        self._start = self._outlooks[0]
        self._practice = practice
        self._rng = rng
        self._setbacks = _setbacks(self._outlooks)

    def edited(self) -> Plan:
        shares: dict[Callable[[list[Order]], None], int] = {
            self._alter: 7,
            self._add_order: 4,
            self._add_move: 3,
            self._add_neighbour: 2,
            self._drop: 2,
            self._reorder: 1,
            self._split: 1,
        }
        edits = list(Counter(shares).elements())
        orders = list(self._plan)
        for _ in range(self._rng.pick((1, 1, 1, 2, 2, 3))):
            edit = self._rng.pick(edits) if orders else self._add_order
            edit(orders)
        return tuple(orders)

    def _add_order(self, orders: list[Order]) -> None:
        """A standing one, often only for the tunnel and the last turns before a setback."""
        rng = self._rng
        shape = rng.pick((Stock, Guard, Guard, Meet, Meet, Meet, Post, Post, Post))
        order = shape(self._card(earners=shape is Stock))
        choices = self._choices(order)
        settings = {field.name for field in fields(order)} - {"kind", "tunnel", "start", "until"}
        order = replace(order, **{name: rng.pick(choices[name]) for name in sorted(settings)})
        outlook, crowd = self._moment()
        if rng.below(2):
            order = replace(order, start=outlook.turn)
        if crowd and (shape is Post or rng.below(2)):
            order = replace(order, tunnel=crowd.tunnel)
        self._insert(orders, order)

    def _add_move(self, orders: list[Order]) -> None:
        """One card, where it would have reached a bee who did harm later."""
        rng = self._rng
        outlook, crowd = self._moment()
        if crowd is None:
            self._add_order(orders)
            return
        kind = self._card()
        gap = rng.pick((*self._practice.record(kind).gaps, 0, rng.below(crowd.place + 1)))
        start = outlook.turn - rng.pick((0, 0, 0, 1, 2, outlook.turn))
        place = max(0, crowd.place - gap)
        orders.insert(0, Post(kind, crowd.tunnel, start, outlook.turn, replaces=rng.below(3) > 0, place=place))

    def _add_neighbour(self, orders: list[Order]) -> None:
        """Beside or upon an ant, since some cards do nothing alone."""
        rng = self._rng
        outlook, _ = self._moment()
        if not outlook.ants:
            self._add_order(orders)
            return
        tunnel, place = rng.pick(list(outlook.ants))
        place = max(0, min(outlook.length - 1, place + rng.pick((-1, 0, 1))))
        order = Post(self._card(), rng.pick((tunnel, None)), replaces=rng.below(2) > 0, place=place)
        self._insert(orders, order)

    def _alter(self, orders: list[Order]) -> None:
        rng = self._rng
        at = rng.below(len(orders))
        choices = self._choices(orders[at])
        names = [field.name for field in fields(orders[at])]
        name = rng.pick(names + [name for name in names if name in _TELLING] * 2)
        orders[at] = replace(orders[at], **{name: rng.pick(choices[name])})

    def _drop(self, orders: list[Order]) -> None:
        del orders[self._rng.below(len(orders))]

    def _reorder(self, orders: list[Order]) -> None:
        self._insert(orders, orders.pop(self._rng.below(len(orders))))

    def _split(self, orders: list[Order]) -> None:
        """An order changes from some turn on, so that what went well before stays as it is."""
        at = self._rng.below(len(orders))
        turn = self._moment()[0].turn
        later = [replace(orders[at], start=turn)]
        self._alter(later)
        orders[at] = replace(orders[at], until=turn - 1)
        orders.insert(self._rng.pick((at, at, 0)), later[0])

    def _insert(self, orders: list[Order], order: Order) -> None:
        orders.insert(self._rng.pick((0, len(orders), self._rng.below(len(orders) + 1))), order)

    def _card(self, *, earners: bool = False) -> str:
        """Any, but more often one that did what is wanted in practice."""
        kind = self._rng.pick(self._practice.cards)
        if bool(self._practice.record(kind).income) != earners:
            kind = self._rng.pick(self._practice.cards)
        return kind

    def _moment(self) -> tuple[Outlook, Crowd | None]:
        """Mostly one of the turns before a setback, with bees in the tunnel where it came."""
        rng = self._rng
        if self._setbacks and rng.below(5):
            number, tunnel = rng.pick(self._setbacks)
            outlook = self._outlooks[max(0, number - rng.below(self._start.length + 2))]
            crowds = [crowd for crowd in outlook.crowds if crowd.tunnel == tunnel]
            return outlook, rng.pick(crowds or [Crowd(outlook.length - 1, tunnel, 0)])
        outlook = rng.pick(self._outlooks[:-1] or self._outlooks)
        return outlook, rng.pick(outlook.crowds) if outlook.crowds else None

    def _choices(self, order: Order) -> Mapping[str, Sequence[Any]]:
        """The values worth trying for each of its fields."""
        rng = self._rng
        start = self._start
        places = range(start.length)
        outlook, crowd = self._moment()
        record = self._practice.record(order.kind)
        count = getattr(order, "count", 1)
        armor = getattr(order, "armor", 1)
        seen = max(1, crowd.armor) if crowd else 1
        return {
            "kind": [self._card(earners=bool(record.income))],
            "tunnel": [None, crowd.tunnel if crowd else None, rng.below(start.tunnels)],
            "start": [0, order.start - 1, order.start + 1, outlook.turn],
            "until": [NO_LIMIT, outlook.turn, rng.pick(self._outlooks).turn, min(order.until, outlook.turn) - 1],
            "replaces": [not order.replaces, True],
            "saves": [not order.saves, True],
            "shy": [False, True],
            "renews": [False, True],
            "count": [count + 1, max(1, count - 1), rng.pick(_COUNTS), rng.pick(_COUNTS)],
            "place": [0, rng.pick(places), rng.pick(places), rng.below(crowd.place + 1) if crowd else 0],
            "gap": [0, 1, rng.pick(record.gaps or [0])],
            "within": [NO_LIMIT, rng.pick(places), rng.pick(places)],
            "notice": [0, 0, 1, 2, 4, start.length],
            "armor": [1, seen, max(1, record.harm), max(1, armor * 2 // 3), armor * 3 // 2 + 1],
        }


def _setbacks(outlooks: list[Outlook]) -> list[tuple[int, int]]:
    """The number of each turn in which a heart or the game was lost, with the tunnel of the foremost bees."""
    setbacks = []
    for number, (before, after) in enumerate(pairwise(outlooks)):
        lost_a_heart = after.hearts < before.hearts
        ends_badly = after is outlooks[-1] and after.state["outcome"] != "won"
        if before.crowds and (lost_a_heart or ends_badly):
            foremost = before.crowds[0].place
            setbacks += [(number, crowd.tunnel) for crowd in before.crowds if crowd.place <= foremost + 1]
    return setbacks
