"""A bot that builds an income, and buys a fighter whenever a tunnel could not stop the bees that it has."""

from collections.abc import Callable, Mapping

from recess.components.colony.attack import Attack
from recess.components.colony.explodes import Explodes
from recess.components.colony.harvests import Harvests
from recess.components.colony.royal import Royal
from recess.content.definitions.insects import Ant
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_colony
from recess.state.colony import ColonyState
from recess.worlds.colony.orders import END

_EARNERS_A_TUNNEL = 2
_USEFUL_REACH = 4


def greedy(game: Game, rng: Rng) -> str:
    """It knows ants only by what they do, so it plays mods too."""
    state = as_colony(game.state())
    ants = game.content.ants
    costs = {card["kind"]: card["cost"] for card in state["cards"]}
    offered = {kind: ants[kind] for kind in costs if Royal not in map(type, ants[kind].traits)}
    tunnels = sorted(range(len(state["map"])), key=lambda tunnel: _safety(ants, state, tunnel))
    places = range(len(state["map"][0]))

    earners = _best_buys(offered, _income)
    is_threatened = _safety(ants, state, tunnels[0]) < 0
    income = sum(_income(ants[ant["kind"]]) for ant in state["ants"])
    if earners and not is_threatened and income < _EARNERS_A_TUNNEL * len(tunnels):
        wanted = earners
        spots = [(tunnel, place) for place in places for tunnel in tunnels]
    else:
        wanted = _best_buys(offered, _power)
        spots = [(tunnel, place) for tunnel in tunnels for place in places]

    if not wanted or costs[wanted[0]] > state["food"]:
        return END
    legal = set(game.moves())
    deploys = (f"deploy {kind} {tunnel} {place}" for kind in wanted for tunnel, place in spots)
    return next((move for move in deploys if move in legal), END)


def _best_buys(ants: Mapping[str, Ant], benefit: Callable[[Ant], int]) -> list[str]:
    """Those that give any of it, the cheapest for what they give first."""
    useful = [kind for kind, ant in ants.items() if benefit(ant)]
    return sorted(useful, key=lambda kind: ants[kind].cost / benefit(ants[kind]))


def _income(ant: Ant) -> int:
    return sum(trait.food for trait in ant.traits if isinstance(trait, Harvests))


def _power(ant: Ant) -> int:
    """Roughly the damage that it does to a bee that flies the length of its reach."""
    attacks = [trait for trait in ant.traits if isinstance(trait, Attack) and not isinstance(trait, Explodes)]
    return sum(
        attack.damage * min(_USEFUL_REACH, attack.reach[1] + 1)
        for attack in attacks
        if attack.side == "enemies" and attack.reach[0] <= 0 <= attack.reach[1]
    )


def _safety(ants: Mapping[str, Ant], state: ColonyState, tunnel: int) -> int:
    """A tunnel's firepower, less the armor of its bees once they have left the entrance."""
    power = sum(_power(ants[ant["kind"]]) for ant in state["ants"] if ant["tunnel"] == tunnel)
    bees = [bee for bee in state["bees"] if bee["tunnel"] == tunnel]
    entrance = len(state["map"][0]) - 1
    if any(bee["place"] < entrance for bee in bees):
        return power - sum(bee["armor"] for bee in bees)
    return power
