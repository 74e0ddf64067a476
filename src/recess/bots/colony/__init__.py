"""The colony's bots, and its hints. None of them knows an ant or an ability: they find out by playing."""

from collections.abc import Iterator, Mapping

from recess.bots.advice import Hint, HintPlan
from recess.bots.bot import Choose, Strategy, random_move, stateless
from recess.bots.colony.greedy import Greedy
from recess.bots.colony.hints import hints
from recess.bots.colony.planner import Budget, Planner
from recess.bots.world_bots import WorldBots
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game

BUDGET = Budget(first=60_000, polish=16_000, later=30_000, game=800_000)


def _planner(rng: Rng, effort: float) -> Choose:
    return Planner(rng, BUDGET.times(effort)).choose


def _strategies(content: Content) -> Mapping[str, Strategy]:
    return {
        "greedy": lambda rng, effort: Greedy().choose,
        "planner": _planner,
        "random": stateless(random_move),
    }


def _hints(game: Game, plan: HintPlan) -> Iterator[Hint]:
    return hints(game, plan or ())


BOTS = WorldBots(
    strategies=_strategies,
    usual_bot=lambda game: "greedy",
    slow_bot=lambda game: "planner",
    bot_name=lambda content, id: id,
    hints=_hints,
    hint_is_slow=lambda game, plan: True,
)
