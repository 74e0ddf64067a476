"""Hints in either kind of week. In a stage they are that world's, but a yard is searched for gear as well."""

from collections.abc import Iterable, Mapping
from functools import partial
from typing import NamedTuple

from recess.bots import yard
from recess.bots.advice import Hint, HintPlan
from recess.bots.fair.fixed import scavenging
from recess.bots.fair.fixed.choices import PHASES, Chooser
from recess.bots.fair.week_bot import is_a_year, stage_in_play
from recess.bots.fair.year.choices import SLOW_PHASES, YearChooser
from recess.bots.world_bots import bots_of
from recess.game import Game
from recess.state import as_week


class BonusesOfADay(NamedTuple):
    """The plan of a hint at recess, so that only the day's first has to try the trash out."""

    day: int
    by_kind: Mapping[str, int]


def hints(week: Game, plan: HintPlan) -> Iterable[Hint]:
    stage = stage_in_play(week)
    if stage is None:
        chooser = YearChooser(week) if is_a_year(week) else Chooser(week, effort=1)
        return [chooser.advice(week)]
    if stage.world == "yard":
        bonuses = plan if _has_todays_bonuses(week, plan) else _bonuses(week)
        return [_at_recess(week, stage, bonuses.by_kind)._replace(plan=bonuses)]
    return bots_of(stage.world).hints(stage, None if isinstance(plan, BonusesOfADay) else plan)


def hint_is_slow(week: Game, plan: HintPlan) -> bool:
    stage = stage_in_play(week)
    if stage is None:
        return as_week(week.state())["phase"] in (SLOW_PHASES if is_a_year(week) else PHASES)
    if stage.world == "yard":
        return not _has_todays_bonuses(week, plan)
    return bots_of(stage.world).hint_is_slow(stage, plan)


def _at_recess(week: Game, stage: Game, bonuses: Mapping[str, int]) -> Hint:
    if is_a_year(week):
        return yard.hint_with_bonuses(stage, bonuses)
    return yard.hint(stage, partial(scavenging.with_bonuses, bonuses))


def _bonuses(week: Game) -> BonusesOfADay:
    day = as_week(week.state())["day"]
    if is_a_year(week):
        return BonusesOfADay(day, YearChooser(week).gear_bonuses(week))
    return BonusesOfADay(day, scavenging.gear_bonuses(week, Chooser(week, effort=1).tryouts))


def _has_todays_bonuses(week: Game, plan: HintPlan) -> bool:
    return isinstance(plan, BonusesOfADay) and plan.day == as_week(week.state())["day"]
