"""Plans for a colony, and random changes to them."""

from typing import NamedTuple

from recess.engine.luck import Luck
from recess.game import Json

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

    def __init__(self, state: Json) -> None:
        self.cards = [card["kind"] for card in state["cards"]]
        self.costs = {card["kind"]: card["cost"] for card in state["cards"]}
        self.tunnels, self.length, self.turn = len(state["map"]), len(state["map"][0]), state["turn"]
        self.last_wave = max([self.turn, *(wave["turn"] for wave in state["waves"])])
        self.horizon = self.last_wave + self.length + (0 if state["endless"] else _TURNS_AFTER_THE_LAST_WAVE)
        self.food, self.endless = state["food"], state["endless"]
        self.taken = {(ant["tunnel"], ant["place"]) for ant in state["ants"]}


def varied(plan: Plan, situation: Situation, trouble: list[Json], luck: Luck) -> Plan:
    """One change or a few. New ants mostly go to the tunnels where bees got through."""
    orders = list(plan)
    for _ in range(luck.pick((1, 1, 1, 2, 2, 3))):
        roll, index = luck.below(100), luck.below(max(1, len(orders)))
        if roll < 10 and trouble:
            orders += _last_stand(situation, luck.pick(trouble)["tunnel"], luck)
        elif roll < 42 or not orders:
            _insert(orders, situation, trouble, luck)
        elif roll < 52:
            del orders[index]
        elif roll < 64:
            orders.insert(luck.below(len(orders)), orders.pop(index))
        else:
            orders[index] = _altered(orders[index], situation, luck)
    return tuple(orders)


def _insert(orders: list[Order], situation: Situation, trouble: list[Json], luck: Luck) -> None:
    """A run of one kind, because many ants only pay off in numbers."""
    kind, at = (
        luck.pick(situation.cards),
        luck.pick((0, len(orders), luck.below(len(orders) + 1), luck.below(len(orders) + 1))),
    )
    taken = situation.taken | {(order.tunnel, order.place) for order in orders}
    lane = (
        min(trouble, key=lambda bee: bee["place"] + 3 * luck.below(3))["tunnel"] if trouble and luck.below(4) else None
    )
    rearmost = not luck.below(3)
    for _ in range(luck.pick((1, 1, 1, 1, 2, 2, 3, 5))):
        tunnel = luck.below(situation.tunnels) if lane is None else lane
        free = [place for place in range(situation.length) if (tunnel, place) not in taken]
        if free and luck.below(4):
            place, turn = free[0] if rearmost else luck.pick(free), 0
        else:  # Beside an ant, in its stead, or after its death.
            place, turn = luck.below(situation.length), _some_turn(situation, luck) * luck.below(2)
        taken.add((tunnel, place))
        orders.insert(at, Order(kind, situation.costs[kind], tunnel, place, turn, not luck.below(4)))
        at += 1


def _last_stand(situation: Situation, tunnel: int, luck: Luck) -> list[Order]:
    """Ants that arrive with the last wave, in the stead of whatever is there, so that no earlier bee uses them up."""
    kind, turn = luck.pick(situation.cards), situation.last_wave + luck.between(1, situation.length // 2 + 1)
    places = luck.sample(range(situation.length), min(situation.length, luck.between(1, 4)))
    return [Order(kind, situation.costs[kind], tunnel, place, turn, True) for place in places]


def _altered(order: Order, situation: Situation, luck: Luck) -> Order:
    match luck.below(6):
        case 0 | 1:
            kind = luck.pick(situation.cards)
            return order._replace(kind=kind, cost=situation.costs[kind])
        case 2 | 3:
            return order._replace(place=luck.below(situation.length))
        case 4:
            return order._replace(tunnel=luck.below(situation.tunnels), replaces=not luck.below(4))
    return order._replace(turn=luck.pick((0, order.turn - 1, order.turn + 1, _some_turn(situation, luck))))


def _some_turn(situation: Situation, luck: Luck) -> int:
    return luck.between(situation.turn, situation.last_wave + situation.length)
