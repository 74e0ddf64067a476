"""What a bot is."""

from collections.abc import Callable
from dataclasses import dataclass

from recess.engine.rng import Rng
from recess.game import Game

Choose = Callable[[Game], str]
Strategy = Callable[[Rng, float], Choose]
"""Makes a player for one game, from its random stream and the share of its usual effort that it may spend."""


@dataclass(frozen=True)
class Bot:
    name: str
    choose: Choose


def stateless(choose: Callable[[Game, Rng], str]) -> Strategy:
    """The strategy of a bot that remembers nothing from move to move, and has no effort to save."""

    def strategy(rng: Rng, effort: float) -> Choose:
        return lambda game: choose(game, rng)

    return strategy


def random_move(game: Game, rng: Rng) -> str:
    return rng.pick(game.options())
