"""The bots of both kinds of week."""

from collections.abc import Mapping
from functools import partial

from recess.bots.bot import Choose, Strategy, stateless
from recess.bots.fair.fixed.players import GreedyWeek, PlannedWeek
from recess.bots.fair.hints import hint_is_slow, hints
from recess.bots.fair.week_bot import WeekBot, is_a_year, random_move_in
from recess.bots.fair.year.players import GreedyYear, PlannedYear
from recess.bots.world_bots import WorldBots
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game


def _either(for_a_fixed_week: type[WeekBot], for_a_year: type[WeekBot], rng: Rng, effort: float) -> Choose:
    """Which it is shows with the first move."""
    bot: WeekBot | None = None

    def choose(week: Game) -> str:
        nonlocal bot
        bot = bot or (for_a_year if is_a_year(week) else for_a_fixed_week)(week, rng, effort)
        return bot.choose(week)

    return choose


def _strategies(content: Content) -> Mapping[str, Strategy]:
    return {
        "greedy": partial(_either, GreedyWeek, GreedyYear),
        "planner": partial(_either, PlannedWeek, PlannedYear),
        "random": stateless(random_move_in),
    }


def _slow_bot(week: Game) -> str | None:
    """A mountain has hunters of its own to watch."""
    return None if week.stage().world == "mountain" else "planner"


BOTS = WorldBots(
    strategies=_strategies,
    usual_bot=lambda game: "greedy",
    slow_bot=_slow_bot,
    bot_name=lambda content, id: id,
    hints=hints,
    hint_is_slow=hint_is_slow,
)
