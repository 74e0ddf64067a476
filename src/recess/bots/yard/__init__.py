"""The player's seat in the yard, played as a rival would play it, from `state()` alone."""

from collections.abc import Mapping
from functools import partial

from recess.bots.bot import Strategy, stateless
from recess.bots.world_bots import WorldBots
from recess.bots.yard.hints import hint, hint_with_bonuses
from recess.bots.yard.seeing import cell_of, sight_from
from recess.bots.yard.steps import step, step_with_bonuses
from recess.bots.yard.walking import cell_after, route_to, steps_to_hand_in, warning_for
from recess.game import Game
from recess.state import as_yard
from recess.worlds.yard.policies import POLICIES

__all__ = [
    "BOTS",
    "STRATEGIES",
    "cell_after",
    "cell_of",
    "hint",
    "hint_with_bonuses",
    "route_to",
    "sight_from",
    "step_with_bonuses",
    "steps_to_hand_in",
    "warning_for",
]


def _usual_bot(game: Game) -> str:
    first = as_yard(game.state())["classmates"][0]
    return game.content.classmates[first["kind"]].bot


STRATEGIES: Mapping[str, Strategy] = {id: stateless(partial(step, policy)) for id, policy in POLICIES.items()}

BOTS = WorldBots(
    strategies=lambda content: STRATEGIES,
    usual_bot=_usual_bot,
    slow_bot=lambda game: None,
    bot_name=lambda content, id: id,
    hints=lambda game, plan: [hint(game)],
    hint_is_slow=lambda game, plan: False,
)
