"""A bot file as a yard's rival. It steers a second player, so its moves are in the game's record like any others."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

import typer

from recess.bots.bot import Bot
from recess.bots.seats import RIVAL, in_seat, seat_to_step
from recess.cli.bot_play import bot_move, bot_named, is_bot_file
from recess.cli.transcript import MoveAttempt
from recess.content.definitions.yard import Yard
from recess.game import Game
from recess.text import quoted


def with_a_seat_for(rival: str, game: Game) -> Game:
    """The same start, but the first rival's steps are moves too."""
    if not isinstance(game.definition, Yard):
        problem = f"only a yard has rivals, and {game.level} is a {game.world}"
    elif len(game.definition.classmates) <= RIVAL:
        problem = f"{game.level} has only one classmate, so there is no rival to steer"
    elif not is_bot_file(rival):
        problem = f"{quoted(rival)} is no .py file; for a built-in rival, write --set rivals=NAME"
    else:
        return Game(game.content, game.level, game.seed, game.overrides | {"players": 2, "versus": True})
    raise typer.BadParameter(problem, param_hint="--rival")


def against(game: Game, plays: Iterable[MoveAttempt], file: str, *, blind: bool) -> Iterator[MoveAttempt]:
    """The player's moves, with the rival's between them. The file is read at once, before anything is printed."""
    bot = bot_named(game, file, blind=blind)
    rival = in_seat(replace(bot, name=f"{bot.name} (the rival)"), RIVAL)
    return _in_turns(game, plays, rival)


def _in_turns(game: Game, plays: Iterable[MoveAttempt], rival: Bot) -> Iterator[MoveAttempt]:
    yield from _steps_of(rival, game)
    for played in plays:
        yield played
        yield from _steps_of(rival, game)


def _steps_of(rival: Bot, game: Game) -> Iterator[MoveAttempt]:
    while not game.outcome and seat_to_step(game) == RIVAL:
        yield bot_move(game, rival)
