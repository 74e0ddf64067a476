"""The stand-in for a casual player: it tries each card once, and then follows one simple plan without looking ahead."""

from recess.bots.colony.openings import best_buys, earning
from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Guard, Order, Plan, Stock, turn_for
from recess.bots.colony.practice import Practice
from recess.game import Game
from recess.state import as_colony
from recess.worlds.colony.orders import END

_EARNERS_A_TUNNEL = 2


class Greedy:
    def __init__(self) -> None:
        self._practice: Practice | None = None

    def choose(self, game: Game) -> str:
        outlook = Outlook(as_colony(game.state()))
        self._practice = self._practice or Practice(game)
        moves = turn_for(casual_plan(outlook, self._practice), outlook, self._practice).moves
        legal = set(game.options()) if moves else set()
        return next((move for move in moves if move in legal), END)


def casual_plan(outlook: Outlook, practice: Practice) -> Plan:
    """Fighters for a tunnel in need, then an income, and then more fighters with whatever is left."""
    harms: dict[str, float] = {kind: practice.record(kind).harm for kind in practice.cards}
    fighters = best_buys(outlook, harms)
    in_need: list[Order] = [Guard(kind, armor=practice.record(kind).harm) for kind in fighters[:1]]
    income = earning(outlook, practice, _EARNERS_A_TUNNEL * outlook.tunnels)
    more = [Stock(kind, shy=False) for kind in fighters]
    return (*in_need, *income, *more)
