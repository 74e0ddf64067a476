"""Players that are programs. They see a game as a person does, and draw from a random stream of their own."""

from collections.abc import Iterator, Mapping

from recess.bots.bot import Bot, Strategy
from recess.bots.world_bots import bots_of
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game


def strategies(content: Content, world: str) -> Mapping[str, Strategy]:
    """A world's bots by id."""
    return bots_of(world).strategies(content)


def usual_bot(game: Game) -> str:
    """The id of the one that plays when none is asked for."""
    return bots_of(game.world).usual_bot(game)


def slow_bot(game: Game) -> str | None:
    """The id of a better one that takes its time, if there is one."""
    return bots_of(game.world).slow_bot(game)


def bot_for(game: Game, id: str, *, effort: float = 1) -> Bot:
    """With an `effort` of 0.01, a bot that searches for a colony's plan does a hundredth of its usual work."""
    bots = bots_of(game.world)
    strategy = bots.strategies(game.content)[id]
    return Bot(bots.bot_name(game.content, id), strategy(Rng.stream(game.seed, "bot"), effort))


def moves_by(game: Game, id: str) -> Iterator[str]:
    """A bot plays this game until the stage is another. Each move is given before it is made."""
    bot = bot_for(game, id)
    first = _stage_of(game)
    while not game.outcome and _stage_of(game) == first:
        move = bot.choose(game)
        yield move
        game.apply(move)


def _stage_of(game: Game) -> tuple[str, int]:
    stage = game.stage()
    return stage.level, stage.seed
