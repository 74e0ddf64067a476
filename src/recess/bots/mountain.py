"""The mountain lists its open rooms in the order in which they were found, so a blind search is one choice."""

from collections.abc import Callable, Mapping

from recess.bots.advice import Hint
from recess.bots.logic import best_step
from recess.engine.rng import Rng
from recess.game import Game

Search = Callable[[Game, Rng], str]


def hint(game: Game) -> Hint:
    return best_step(game.state())


BLIND_SEARCHES: Mapping[str, Search] = {
    "depth-first": lambda game, rng: game.options()[-1],
    "breadth-first": lambda game, rng: game.options()[0],
    "random": lambda game, rng: rng.pick(game.options()),
}
SEARCHES: Mapping[str, Search] = {**BLIND_SEARCHES, "logic": lambda game, rng: hint(game).moves[0]}
