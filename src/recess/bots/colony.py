"""A bot that builds an income, and buys a fighter whenever a tunnel could not stop the bees that it has."""

from recess.components.colony.aim import Attack
from recess.components.colony.explodes import Explodes
from recess.components.colony.harvests import Harvests
from recess.components.colony.royal import Royal
from recess.content.definitions.things import Ant
from recess.engine.rng import Rng
from recess.engine.snapshot import Json
from recess.game import Game
from recess.worlds.colony.orders import END

_EARNERS_A_TUNNEL = 2
_USEFUL_REACH = 4


def greedy(game: Game, rng: Rng) -> str:
    """It knows ants only by what they do, so it plays mods too."""
    state, ants = game.state(), game.content.ants
    offered = [card["kind"] for card in state["cards"] if Royal not in map(type, ants[card["kind"]].traits)]
    earners = sorted(filter(lambda id: _income(ants[id]), offered), key=lambda id: ants[id].cost / _income(ants[id]))
    fighters = sorted(filter(lambda id: _power(ants[id]), offered), key=lambda id: ants[id].cost / _power(ants[id]))
    tunnels = sorted(range(len(state["map"])), key=lambda tunnel: _safety(game, state, tunnel))
    threatened = _safety(game, state, tunnels[0]) < 0
    income = sum(_income(ants[ant["kind"]]) for ant in state["ants"])
    if earners and not threatened and income < _EARNERS_A_TUNNEL * len(tunnels):
        wanted, places = earners, [(tunnel, place) for place in range(len(state["map"][0])) for tunnel in tunnels]
    else:
        wanted, places = fighters, [(tunnel, place) for tunnel in tunnels for place in range(len(state["map"][0]))]
    if not wanted or next(card["cost"] for card in state["cards"] if card["kind"] == wanted[0]) > state["food"]:
        return END
    legal = set(game.moves())
    wishes = (f"deploy {kind} {tunnel} {place}" for kind in wanted for tunnel, place in places)
    return next((move for move in wishes if move in legal), END)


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


def _safety(game: Game, state: Json, tunnel: int) -> int:
    """A tunnel's firepower, less the armor of its bees once they have left the entrance."""
    power = sum(_power(game.content.ants[ant["kind"]]) for ant in state["ants"] if ant["tunnel"] == tunnel)
    bees = [bee for bee in state["bees"] if bee["tunnel"] == tunnel]
    near = any(bee["place"] <= len(state["map"][0]) - 2 for bee in bees)
    return power - (sum(bee["armor"] for bee in bees) if near else 0)
