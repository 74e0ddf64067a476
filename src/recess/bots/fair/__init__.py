"""The fair's bots, and its hints."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from recess.bots import yard
from recess.bots.advice import Hint, HintPlan
from recess.bots.bot import Strategy, stateless
from recess.bots.fair import scavenging
from recess.bots.fair.choices import PHASES, Chooser
from recess.bots.fair.week_bot import GreedyWeek, PlannedWeek, random_move_in, stage_in_play
from recess.bots.world_bots import WorldBots, bots_of
from recess.content.catalog import Content
from recess.game import Game
from recess.state import as_fair


class Bonuses(NamedTuple):
    """The plan of a hint at recess, so that only the day's first has to try the trash out."""

    day: int
    by_kind: Mapping[str, int]


def _strategies(content: Content) -> Mapping[str, Strategy]:
    return {
        "greedy": lambda rng, effort: GreedyWeek(rng).choose,
        "planner": lambda rng, effort: PlannedWeek(rng, effort).choose,
        "random": stateless(random_move_in),
    }


def _slow_bot(week: Game) -> str | None:
    """A mountain has hunters of its own to watch."""
    return None if week.stage().world == "mountain" else "planner"


def _hints(week: Game, plan: HintPlan) -> Iterable[Hint]:
    stage = stage_in_play(week)
    if stage is None:
        return [Chooser(week, effort=1).advice(week)]
    if stage.world == "yard":  # A week wants gear from its yard, and not only a grade.
        if not _has_todays_bonuses(week, plan):
            plan = Bonuses(as_fair(week.state())["day"], scavenging.gear_bonuses(week, Chooser(week, effort=1).tryouts))
        return [yard.hint(stage, partial(scavenging.with_bonuses, plan.by_kind))._replace(plan=plan)]
    return bots_of(stage.world).hints(stage, None if isinstance(plan, Bonuses) else plan)


def _hint_is_slow(week: Game, plan: HintPlan) -> bool:
    stage = stage_in_play(week)
    if stage is None:
        return as_fair(week.state())["phase"] in PHASES
    if stage.world == "yard":
        return not _has_todays_bonuses(week, plan)
    return bots_of(stage.world).hint_is_slow(stage, plan)


def _has_todays_bonuses(week: Game, plan: HintPlan) -> bool:
    return isinstance(plan, Bonuses) and plan.day == as_fair(week.state())["day"]


BOTS = WorldBots(
    strategies=_strategies,
    usual_bot=lambda game: "greedy",
    slow_bot=_slow_bot,
    bot_name=lambda content, id: id,
    hints=_hints,
    hint_is_slow=_hint_is_slow,
)
