"""Advice for every world. Some takes seconds, so the window has that worked out in another process."""

from collections.abc import Iterable

from recess.bots.advice import Hint, HintPlan
from recess.bots.world_bots import bots_of
from recess.game import Game


def hints_for(game: Game, plan: HintPlan = None) -> Iterable[Hint]:
    """A quick one first, and then any better ones that more thought finds. `plan` is that of the hint before."""
    return bots_of(game.world).hints(game, plan)


def hint_for(game: Game, plan: HintPlan = None) -> Hint:
    """The best of them."""
    *_, best = hints_for(game, plan)
    return best


def hint_is_slow(game: Game, plan: HintPlan = None) -> bool:
    return bots_of(game.world).hint_is_slow(game, plan)
