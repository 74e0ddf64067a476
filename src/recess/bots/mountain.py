"""The mountain lists its open rooms in the order in which they were found, so a blind search is one choice."""

from collections.abc import Callable, Mapping

from recess.bots.advice import Hint
from recess.bots.logic import best_step
from recess.engine.luck import Luck
from recess.game import Game

Search = Callable[[Game, Luck], str]


def hint(game: Game) -> Hint:
    return best_step(game.state())


BLIND_SEARCHES: Mapping[str, Search] = {
    "depth-first": lambda game, luck: game.options()[-1],
    "breadth-first": lambda game, luck: game.options()[0],
    "random": lambda game, luck: luck.pick(game.options()),
}
SEARCHES: Mapping[str, Search] = {**BLIND_SEARCHES, "logic": lambda game, luck: hint(game).moves[0]}
