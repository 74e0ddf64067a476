"""A week is played by a bot for each stage, with choices of its own in between."""

from abc import ABC, abstractmethod
from collections import deque

from recess.bots import yard
from recess.bots.advice import Hint
from recess.bots.bot import Choose, random_move
from recess.content.definitions.fair import Fair
from recess.engine.rng import Rng
from recess.game import Game


class WeekBot(ABC):
    def __init__(self, first_seen: Game, rng: Rng, effort: float) -> None:
        self._rng = rng
        self._effort = effort
        self._stage_bot: Choose | None = None
        self._its_stage: tuple[str, int] | None = None
        self._chosen: deque[str] = deque()
        self._expected: list[str] | None = None

    @abstractmethod
    def _advice(self, week: Game) -> Hint:
        """Between two stages."""

    @abstractmethod
    def _yard_bot(self, week: Game) -> Choose: ...

    @abstractmethod
    def _mountain_bot(self) -> Choose: ...

    @abstractmethod
    def _night_bot(self) -> Choose: ...

    def choose(self, week: Game) -> str:
        stage = stage_in_play(week)
        if stage is None:
            self._stage_bot = None
            return self._between_stages(week)
        # Somebody else may have made the moves between two stages.
        if self._stage_bot is None or self._its_stage != (stage.level, stage.seed):
            self._stage_bot = self._bot_for(stage.world, week)
            self._its_stage = (stage.level, stage.seed)
        return self._stage_bot(stage)

    def _between_stages(self, week: Game) -> str:
        if week.history != self._expected or not self._chosen:
            self._chosen = deque(self._advice(week).moves)
        self._expected = [*week.history, self._chosen[0]]
        return self._chosen.popleft()

    def _bot_for(self, world: str, week: Game) -> Choose:
        if world == "yard":
            return self._yard_bot(week)
        return self._mountain_bot() if world == "mountain" else self._night_bot()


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


def is_a_year(week: Game) -> bool:
    return isinstance(week.definition, Fair) and week.definition.term is not None
