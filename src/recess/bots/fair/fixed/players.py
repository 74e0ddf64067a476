"""`greedy` and `planner`, for a fixed week."""

from functools import partial

from recess.bots import yard
from recess.bots.advice import Hint, HintPlan
from recess.bots.bot import Choose
from recess.bots.colony.greedy import Greedy
from recess.bots.colony.planner import Budget, Planner
from recess.bots.fair.fixed import scavenging
from recess.bots.fair.fixed.choices import Chooser
from recess.bots.fair.week_bot import WeekBot
from recess.bots.mountain import SEARCHES
from recess.engine.rng import Rng
from recess.game import Game

_NIGHT = Budget(first=40_000, polish=0, later=6_000, game=120_000)


class FixedWeekBot(WeekBot):
    def __init__(self, first_seen: Game, rng: Rng, effort: float) -> None:
        super().__init__(first_seen, rng, effort)
        self._chooser = Chooser(first_seen, effort)
        self._night_plan: HintPlan = None

    def _advice(self, week: Game) -> Hint:
        advice = self._chooser.advice(week)
        self._night_plan = advice.plan
        return advice

    def _mountain_bot(self) -> Choose:
        return lambda mountain: SEARCHES["logic"](mountain, self._rng)


class GreedyWeek(FixedWeekBot):
    def __init__(self, first_seen: Game, rng: Rng, effort: float) -> None:
        super().__init__(first_seen, rng, effort=0)

    def _yard_bot(self, week: Game) -> Choose:
        return yard.STRATEGIES["value"](self._rng, self._effort)

    def _night_bot(self) -> Choose:
        return Greedy().choose


class PlannedWeek(FixedWeekBot):
    def _yard_bot(self, week: Game) -> Choose:
        return partial(scavenging.step, scavenging.gear_bonuses(week, self._chooser.tryouts), self._rng)

    def _night_bot(self) -> Choose:
        return Planner(self._rng, _NIGHT.times(self._effort), self._night_plan or ()).choose
