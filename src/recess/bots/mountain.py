"""The mountain lists its open rooms in the order in which they were found, so each search is one choice."""

from collections.abc import Callable, Mapping

from recess.engine.luck import Luck
from recess.game import Game

SEARCHES: Mapping[str, Callable[[Game, Luck], str]] = {
    "depth-first": lambda game, luck: game.moves()[-1],
    "breadth-first": lambda game, luck: game.moves()[0],
    "random": lambda game, luck: luck.pick(game.moves()),
}
