"""Advice for every world. Some takes seconds, so the window has that worked out in another process."""

from recess.bots.advice import Hint, HintPlan
from recess.bots.world_bots import bots_of
from recess.game import Game


def hint_for(game: Game, plan: HintPlan = ()) -> Hint:
    """`plan` is that of the hint before."""
    return bots_of(game.world).hint(game, plan)


def hint_is_slow(game: Game) -> bool:
    return bots_of(game.world).hint_is_slow(game)
