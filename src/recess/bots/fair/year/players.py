"""`greedy` and `planner`, for a school year."""

from functools import partial

from recess.bots import yard
from recess.bots.advice import Hint
from recess.bots.bot import Choose
from recess.bots.colony.greedy import Greedy
from recess.bots.colony.planner import Budget, Planner
from recess.bots.fair.week_bot import WeekBot
from recess.bots.fair.year.casual import casual_choice
from recess.bots.fair.year.choices import YearChooser
from recess.bots.mountain.expedition import casual_step, thrifty_step
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_mountain, as_yard

_NIGHT = Budget(first=12_000, polish=0, later=7_000, game=220_000)


class GreedyYear(WeekBot):
    def _advice(self, week: Game) -> Hint:
        return Hint([casual_choice(week)])

    def _yard_bot(self, week: Game) -> Choose:
        return yard.STRATEGIES["value"](self._rng, 0)

    def _mountain_bot(self) -> Choose:
        return lambda mountain: casual_step(as_mountain(mountain.state()))

    def _night_bot(self) -> Choose:
        return Greedy().choose


class PlannedYear(WeekBot):
    def __init__(self, first_seen: Game, rng: Rng, effort: float) -> None:
        super().__init__(first_seen, rng, effort)
        self._chooser = YearChooser(first_seen)

    def _advice(self, week: Game) -> Hint:
        return self._chooser.advice(week)

    def _yard_bot(self, week: Game) -> Choose:
        return partial(self._step_in_the_yard, self._chooser.gear_bonuses(week))

    def _step_in_the_yard(self, bonuses: dict[str, int], recess: Game) -> str:
        return yard.step_with_bonuses(as_yard(recess.state()), bonuses, self._rng)

    def _mountain_bot(self) -> Choose:
        return lambda mountain: thrifty_step(as_mountain(mountain.state()), mountain.content).moves[0]

    def _night_bot(self) -> Choose:
        return Planner(self._rng, _NIGHT.times(self._effort)).choose
