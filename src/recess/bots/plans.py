"""Plans for a colony, and random changes to them."""

import sys
from typing import NamedTuple

from recess.engine.rng import Rng
from recess.state.colony import ColonyState, InsectState

_TURNS_AFTER_THE_LAST_WAVE = 30


class Order(NamedTuple):
    kind: str
    cost: int
    tunnel: int
    place: int
    turn: int = 0
    """Not before."""
    replaces: bool = False
    """If there is no room, it removes the ant that is there."""

    @property
    def moves(self) -> tuple[str, str]:
        return f"remove {self.tunnel} {self.place}", f"deploy {self.kind} {self.tunnel} {self.place}"


Plan = tuple[Order, ...]


class Situation:
    """What a search needs to know about the position that it starts from."""

    def __init__(self, state: ColonyState) -> None:
        self.cards = [card["kind"] for card in state["cards"]]
        self.costs = {card["kind"]: card["cost"] for card in state["cards"]}
        self.tunnels = len(state["map"])
        self.length = len(state["map"][0])
        self.turn = state["turn"]
        self.last_wave = max([self.turn, *(wave["turn"] for wave in state["waves"])])
        self.food = state["food"]
        self.larder = sys.maxsize if state["larder"] is None else state["larder"]
        self.endless = state["endless"]
        self.horizon = self.last_wave + self.length
        if not self.endless:
            self.horizon += _TURNS_AFTER_THE_LAST_WAVE
        self.taken = {(ant["tunnel"], ant["place"]) for ant in state["ants"]}


def varied(plan: Plan, situation: Situation, trouble: list[InsectState], rng: Rng) -> Plan:
    """One change or a few. New ants mostly go to the tunnels where bees got through."""
    orders = list(plan)
    for _ in range(rng.pick((1, 1, 1, 2, 2, 3))):
        roll = rng.below(100)
        index = rng.below(max(1, len(orders)))
        if roll < 10 and trouble:
            orders += _last_stand(situation, rng.pick(trouble)["tunnel"], rng)
        elif roll < 42 or not orders:
            _insert(orders, situation, trouble, rng)
        elif roll < 52:
            del orders[index]
        elif roll < 64:
            orders.insert(rng.below(len(orders)), orders.pop(index))
        else:
            orders[index] = _altered(orders[index], situation, rng)
    return tuple(orders)


def _insert(orders: list[Order], situation: Situation, trouble: list[InsectState], rng: Rng) -> None:
    """A run of one kind, because many ants only pay off in numbers."""
    kind = rng.pick(situation.cards)
    at = rng.pick((0, len(orders), rng.below(len(orders) + 1), rng.below(len(orders) + 1)))
    taken = situation.taken | {(order.tunnel, order.place) for order in orders}
    lane = None
    if trouble and rng.below(4):
        lane = min(trouble, key=lambda bee: bee["place"] + 3 * rng.below(3))["tunnel"]
    rearmost = not rng.below(3)
    for _ in range(rng.pick((1, 1, 1, 1, 2, 2, 3, 5))):
        tunnel = rng.below(situation.tunnels) if lane is None else lane
        free = [place for place in range(situation.length) if (tunnel, place) not in taken]
        if free and rng.below(4):
            place = free[0] if rearmost else rng.pick(free)
            turn = 0
        else:  # Beside an ant, in its stead, or after its death.
            place = rng.below(situation.length)
            later = _some_turn(situation, rng)
            turn = rng.pick((0, later))
        taken.add((tunnel, place))
        orders.insert(at, Order(kind, situation.costs[kind], tunnel, place, turn, not rng.below(4)))
        at += 1


def _last_stand(situation: Situation, tunnel: int, rng: Rng) -> list[Order]:
    """Ants that arrive with the last wave, in the stead of whatever is there, so that no earlier bee uses them up."""
    kind = rng.pick(situation.cards)
    turn = situation.last_wave + rng.between(1, situation.length // 2 + 1)
    places = rng.sample(range(situation.length), min(situation.length, rng.between(1, 4)))
    return [Order(kind, situation.costs[kind], tunnel, place, turn, True) for place in places]


def _altered(order: Order, situation: Situation, rng: Rng) -> Order:
    match rng.below(6):
        case 0 | 1:
            kind = rng.pick(situation.cards)
            return order._replace(kind=kind, cost=situation.costs[kind])
        case 2 | 3:
            return order._replace(place=rng.below(situation.length))
        case 4:
            return order._replace(tunnel=rng.below(situation.tunnels), replaces=not rng.below(4))
    return order._replace(turn=rng.pick((0, order.turn - 1, order.turn + 1, _some_turn(situation, rng))))


def _some_turn(situation: Situation, rng: Rng) -> int:
    return rng.between(situation.turn, situation.last_wave + situation.length)
