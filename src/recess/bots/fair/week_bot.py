"""A week is played by a bot for each stage, with choices of its own in between."""

from abc import ABC, abstractmethod
from collections import deque
from functools import partial

from recess.bots import yard
from recess.bots.advice import HintPlan
from recess.bots.bot import Choose, random_move
from recess.bots.colony.greedy import Greedy
from recess.bots.colony.planner import Budget, Planner
from recess.bots.fair import scavenging
from recess.bots.fair.choices import Chooser
from recess.bots.mountain import SEARCHES
from recess.engine.rng import Rng
from recess.game import Game

_NIGHT = Budget(first=40_000, polish=0, later=6_000, game=120_000)


class WeekBot(ABC):
    def __init__(self, rng: Rng, effort: float) -> None:
        self._rng = rng
        self._effort = effort
        self._chooser: Chooser | None = None
        self._stage_bot: Choose | None = None
        self._night_plan: HintPlan = None
        self._chosen: deque[str] = deque()
        self._expected: list[str] | None = None

    @abstractmethod
    def _yard_bot(self, week: Game, chooser: Chooser) -> Choose: ...

    @abstractmethod
    def _night_bot(self) -> Choose: ...

    def choose(self, week: Game) -> str:
        self._chooser = self._chooser or Chooser(week, self._effort)
        stage = stage_in_play(week)
        if stage is None:
            self._stage_bot = None
            return self._between_stages(week, self._chooser)
        self._stage_bot = self._stage_bot or self._bot_for(stage.world, week, self._chooser)
        return self._stage_bot(stage)

    def _between_stages(self, week: Game, chooser: Chooser) -> str:
        if week.history != self._expected or not self._chosen:
            advice = chooser.advice(week)
            self._chosen = deque(advice.moves)
            self._night_plan = advice.plan
        self._expected = [*week.history, self._chosen[0]]
        return self._chosen.popleft()

    def _bot_for(self, world: str, week: Game, chooser: Chooser) -> Choose:
        if world == "yard":
            return self._yard_bot(week, chooser)
        if world == "mountain":
            return lambda mountain: SEARCHES["logic"](mountain, self._rng)
        return self._night_bot()


class GreedyWeek(WeekBot):
    def __init__(self, rng: Rng) -> None:
        super().__init__(rng, effort=0)

    def _yard_bot(self, week: Game, chooser: Chooser) -> Choose:
        return yard.STRATEGIES["value"](self._rng, self._effort)

    def _night_bot(self) -> Choose:
        return Greedy().choose


class PlannedWeek(WeekBot):
    def _yard_bot(self, week: Game, chooser: Chooser) -> Choose:
        return partial(scavenging.step, scavenging.gear_bonuses(week, chooser.tryouts), self._rng)

    def _night_bot(self) -> Choose:
        return Planner(self._rng, _NIGHT.times(self._effort), self._night_plan or ()).choose


def random_move_in(week: Game, rng: Rng) -> str:
    """In a yard it wanders as the yard's own `random` does, which hands in before the bell."""
    stage = stage_in_play(week)
    if stage and stage.world == "yard":
        return yard.STRATEGIES["random"](rng, 1)(stage)
    return random_move(week, rng)


def stage_in_play(week: Game) -> Game | None:
    """None between the stages, and once one is over."""
    stage = week.stage()
    return None if stage is week or stage.outcome else stage
