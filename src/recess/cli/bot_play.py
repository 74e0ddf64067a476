"""A bot chosen on the command line, and its game."""

import sys
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path

import typer

from recess.bots import bot_for, strategies, usual_bot
from recess.bots.bot import Bot
from recess.bots.scripts import BotError, bot_from_file
from recess.cli.transcript import MoveAttempt
from recess.game import Game, IllegalMove
from recess.text import quoted, slug, suggestion

_MOST_MOVES_A_TURN = 100_000


def is_bot_file(name: str) -> bool:
    return name.lower().endswith(".py")


def bot_named(game: Game, name: str | None, *, blind: bool = False) -> Bot:
    if not name:
        return bot_for(game, usual_bot(game))
    if is_bot_file(name):
        with redirect_stdout(sys.stderr):
            return bot_from_file(Path(name), blind=blind)
    known = strategies(game.content, game.world)
    if slug(name) not in known:
        message = f"no bot {quoted(name)} plays the {game.world}; {suggestion(name, known)}"
        raise typer.BadParameter(message, param_hint="--bot")
    return bot_for(game, slug(name))


def bot_plays(game: Game, bot: Bot) -> Iterator[MoveAttempt]:
    turn = game.turn
    moves_this_turn = 0
    while not game.outcome:
        played = bot_move(game, bot)
        if game.turn == turn:
            moves_this_turn += 1
        else:
            turn = game.turn
            moves_this_turn = 0
        if moves_this_turn > _MOST_MOVES_A_TURN:
            raise BotError(f"the bot {bot.name} has made {_MOST_MOVES_A_TURN:,} moves without ending turn {turn}")
        yield played


def bot_move(game: Game, bot: Bot) -> MoveAttempt:
    with redirect_stdout(sys.stderr):  # What a bot prints must not spoil the JSON.
        move = bot.choose(game)
    try:
        return MoveAttempt(move, events=game.apply(move))
    except IllegalMove as refusal:
        raise BotError(f"the bot {bot.name} chose {move!r} in turn {game.turn}: {refusal}") from None
