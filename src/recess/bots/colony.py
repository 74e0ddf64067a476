"""The colony's bots, and its hint."""

from collections.abc import Mapping

from recess.bots.advice import Hint, HintPlan
from recess.bots.bot import Choose, Strategy, random_move, stateless
from recess.bots.greedy import greedy
from recess.bots.planner import FIRST_EFFORT, GAME_EFFORT, WON, Planner
from recess.bots.plans import Order
from recess.bots.world_bots import WorldBots
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game

_HINT_EFFORT = 90_000


def planning(game_effort: int, first_effort: int) -> Strategy:
    """The planner, with its usual budgets for the whole game and for its first search."""

    def strategy(rng: Rng, effort: float) -> Choose:
        return Planner(rng, round(effort * game_effort), round(effort * first_effort)).choose

    return strategy


def _strategies(content: Content) -> Mapping[str, Strategy]:
    return {
        "greedy": stateless(greedy),
        "planner": planning(GAME_EFFORT, FIRST_EFFORT),
        "random": stateless(random_move),
    }


def _hint(game: Game, plan: HintPlan) -> Hint:
    planner = Planner(Rng.stream(len(game.history), "hint"), first_effort=_HINT_EFFORT)
    planner.plan = tuple(Order(*order) for order in plan)
    moves = planner.turn(game)
    why = "" if planner.score >= WON else "The planner has found no sure win from here."
    return Hint(moves, why, plan=planner.plan)


BOTS = WorldBots(
    strategies=_strategies,
    usual_bot=lambda game: "greedy",
    bot_name=lambda content, id: id,
    hint=_hint,
    hint_is_slow=lambda game: True,
)
