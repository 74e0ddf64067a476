"""The fair's bots, and its hint. A week is played by a bot for each world, with choices of its own in between."""

from collections.abc import Mapping
from functools import partial

from recess.bots import fair_recess, yard
from recess.bots.advice import Hint, HintPlan
from recess.bots.bot import Choose, Strategy, random_move, stateless
from recess.bots.colony import planning
from recess.bots.fair_choices import best_choice
from recess.bots.greedy import greedy
from recess.bots.mountain import SEARCHES
from recess.bots.world_bots import WorldBots, bots_of
from recess.content.catalog import Content
from recess.content.gear import Outfitter
from recess.engine.rng import Rng
from recess.game import Game

_NIGHT_EFFORT = 80_000
_FIRST_NIGHT_SEARCH_EFFORT = 30_000


class WeekBot:
    """It starts a new bot for each stage. Given none for the yard, it plans a route on which gear counts too."""

    def __init__(self, stages: Mapping[str, Strategy], rng: Rng, effort: float, *, chooses_at_random: bool) -> None:
        self._stages = stages
        self._rng = rng
        self._effort = effort
        self._chooses_at_random = chooses_at_random
        self._stage_bot: Choose | None = None
        self._outfitter: Outfitter | None = None

    def choose(self, game: Game) -> str:
        if self._outfitter is None:
            self._outfitter = Outfitter(game.content)
        stage = _stage_in_play(game)
        if stage is None:
            self._stage_bot = None
            if self._chooses_at_random:
                return random_move(game, self._rng)
            return best_choice(game, self._outfitter).moves[0]
        if self._stage_bot is None:
            self._stage_bot = self._bot_for(stage.world, game, self._outfitter)
        return self._stage_bot(stage)

    def _bot_for(self, world: str, game: Game, outfitter: Outfitter) -> Choose:
        if world == "yard" and world not in self._stages:
            return partial(fair_recess.step, fair_recess.gear_bonuses(game, outfitter), self._rng)
        return self._stages[world](self._rng, self._effort)


def _stage_in_play(game: Game) -> Game | None:
    """None between the stages, and once one is over."""
    stage = game.stage()
    return None if stage is game or stage.outcome else stage


def _week(stages: Mapping[str, Strategy], *, chooses_at_random: bool = False) -> Strategy:
    def strategy(rng: Rng, effort: float) -> Choose:
        return WeekBot(stages, rng, effort, chooses_at_random=chooses_at_random).choose

    return strategy


def _strategies(content: Content) -> Mapping[str, Strategy]:
    logic = stateless(SEARCHES["logic"])
    chance = stateless(random_move)
    return {
        "greedy": _week({"yard": yard.STRATEGIES["value"], "mountain": logic, "colony": stateless(greedy)}),
        "planner": _week({"mountain": logic, "colony": planning(_NIGHT_EFFORT, _FIRST_NIGHT_SEARCH_EFFORT)}),
        "random": _week(
            {"yard": yard.STRATEGIES["random"], "mountain": chance, "colony": chance}, chooses_at_random=True
        ),
    }


def _hint(game: Game, plan: HintPlan) -> Hint:
    stage = _stage_in_play(game)
    if stage is None:
        return best_choice(game, Outfitter(game.content))
    if stage.world == "yard":  # A week wants gear from its yard, and not only a grade.
        bonuses = fair_recess.gear_bonuses(game, Outfitter(game.content))
        return yard.hint(stage, partial(fair_recess.with_bonuses, bonuses))
    return bots_of(stage.world).hint(stage, plan)


def _hint_is_slow(game: Game) -> bool:
    stage = game.stage()
    return stage is not game and bots_of(stage.world).hint_is_slow(stage)


BOTS = WorldBots(
    strategies=_strategies,
    usual_bot=lambda game: "greedy",
    bot_name=lambda content, id: id,
    hint=_hint,
    hint_is_slow=_hint_is_slow,
)
