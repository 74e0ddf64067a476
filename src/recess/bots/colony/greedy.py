"""The stand-in for a casual player: it tries each card once, and then follows one simple plan without looking ahead."""

from collections.abc import Iterator
from itertools import takewhile

from recess.bots.colony.openings import best_buys, earning
from recess.bots.colony.outlook import Cell, Outlook
from recess.bots.colony.plans import Guard, Meet, Order, Plan, Stock, turn_for
from recess.bots.colony.practice import Practice
from recess.game import Game
from recess.state import as_colony
from recess.worlds.colony.orders import END

_EARNERS_A_TUNNEL = 2
_RICH = 4
"""With so many times a card's cost, it replaces ants without being in need."""


class Greedy:
    def __init__(self) -> None:
        self._practice: Practice | None = None

    def choose(self, game: Game) -> str:
        outlook = Outlook(as_colony(game.state()))
        self._practice = self._practice or Practice(game)
        moves = turn_for(_casual_plan(outlook, self._practice), outlook, self._practice, _just_filled(game)).moves
        legal = set(game.options()) if moves else set()
        return next((move for move in moves if move in legal), END)


def _casual_plan(outlook: Outlook, practice: Practice) -> Plan:
    """A rescue, fighters for a tunnel in need, an income, and then more fighters with whatever is left."""
    fighters = best_buys(outlook, {kind: practice.record(kind).harm for kind in practice.cards})
    in_need: list[Order] = [Guard(kind, armor=practice.record(kind).harm) for kind in fighters[:1]]
    income = earning(outlook, practice, _EARNERS_A_TUNNEL * outlook.tunnels)
    more = [Stock(kind, shy=False) for kind in fighters]
    return (*_rescue(outlook, practice), *_splurge(outlook, practice), *in_need, *income, *more)


def _rescue(outlook: Outlook, practice: Practice) -> Iterator[Order]:
    """The card that hurts a crowd soonest, in the place of whoever is under it."""
    for kind in best_buys(outlook, {kind: practice.record(kind).sudden_harm for kind in practice.cards})[:1]:
        within = outlook.length if _is_rich(outlook, kind) else 0
        yield Meet(kind, within=within, replaces=True, renews=True, saves=False)


def _splurge(outlook: Outlook, practice: Practice) -> Iterator[Order]:
    """With food to spare, the hardest hitter from afar replaces whoever stands where it would reach the bees."""
    records = {kind: practice.record(kind) for kind in practice.cards if _is_rich(outlook, kind)}
    from_afar = [kind for kind, record in records.items() if record.harm and any(record.gaps)]
    if from_afar:
        kind = max(from_afar, key=lambda kind: records[kind].harm)
        gaps = records[kind].gaps
        yield Meet(kind, gap=min(gaps), count=len(gaps), replaces=True, saves=False)


def _is_rich(outlook: Outlook, kind: str) -> bool:
    cost = next(card["cost"] for card in outlook.state["cards"] if card["kind"] == kind)
    return outlook.state["food"] >= _RICH * (cost + 1)


def _just_filled(game: Game) -> set[Cell]:
    """It does not replace what it has played in this turn."""
    this_turn = takewhile(lambda words: words != [END], (move.lower().split() for move in reversed(game.history)))
    return {(int(words[2]), int(words[3])) for words in this_turn if words[0] == "deploy"}
