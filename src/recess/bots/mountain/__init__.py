"""The mountain's bots, and its hint. Open rooms are listed in the order found, so a blind search is one choice."""

from collections.abc import Callable, Mapping, Sequence

from recess.bots.advice import Hint
from recess.bots.bot import Strategy, stateless
from recess.bots.mountain.expedition import thrifty_step
from recess.bots.mountain.logic import best_step
from recess.bots.world_bots import WorldBots
from recess.content.catalog import Content
from recess.content.definitions.mountain import Mountain
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_mountain

ChooseRoom = Callable[[Game, Rng], str]


def _hint(game: Game) -> Hint:
    state = as_mountain(game.state())
    return thrifty_step(state, game.content_in_play) if state["expedition"] else best_step(state)


def entrances(game: Game) -> Sequence[str]:
    """The moves into a room. Only an expedition has others, so a huge tree's are never spelt out."""
    level = game.definition
    if isinstance(level, Mountain) and level.expedition:
        return [move for move in game.options() if move.startswith("enter ")]
    return game.options()


BLIND_SEARCHES: Mapping[str, ChooseRoom] = {
    "depth-first": lambda game, rng: entrances(game)[-1],
    "breadth-first": lambda game, rng: entrances(game)[0],
    "random": lambda game, rng: rng.pick(entrances(game)),
}
SEARCHES: Mapping[str, ChooseRoom] = {**BLIND_SEARCHES, "logic": lambda game, rng: _hint(game).moves[0]}


def _strategies(content: Content) -> Mapping[str, Strategy]:
    return {id: stateless(SEARCHES[hunter.searches]) for id, hunter in content.hunters.items()}


BOTS = WorldBots(
    strategies=_strategies,
    usual_bot=lambda game: as_mountain(game.state())["hunter"]["kind"],
    slow_bot=lambda game: None,
    bot_name=lambda content, id: content.hunters[id].name,
    hints=lambda game, plan: [_hint(game)],
    hint_is_slow=lambda game, plan: False,
)
