"""Many games of one level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from recess.bots.seats import PLAYER, in_seat
from recess.cli.bot_play import bot_named, bot_plays
from recess.cli.parallel import on_all_cores
from recess.cli.rival import against
from recess.content.catalog import Content
from recess.content.definitions.base import Result
from recess.game import Game
from recess.text import slug

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Series:
    """All that a worker process needs to play any seed."""

    mods: tuple[Path, ...]
    level: str
    overrides: dict[str, Any]
    bots: tuple[str, ...]
    """An empty name is the level's usual one."""
    rival: str | None = None
    blind: bool = False


class FinishedGame(NamedTuple):
    bot: str
    seed: int
    won: bool
    turns: int
    ants: Counter[str]
    result: Result
    challenge: bool | None
    """Whether it was won with the challenge met, if the level has one."""


def play_series(series: Series, content: Content, seeds: Sequence[int]) -> list[Sequence[FinishedGame]]:
    """Each bot's games."""
    by_seed = on_all_cores(partial(_play_seed, series), seeds, mods=series.mods, content=content, label="Playing")
    return list(zip(*by_seed, strict=True))


def _play_seed(series: Series, content: Content, seed: int) -> list[FinishedGame]:
    return [_play(series, content, seed, bot) for bot in series.bots]


def _play(series: Series, content: Content, seed: int, name: str) -> FinishedGame:
    game = Game(content, series.level, seed, series.overrides)
    bot = bot_named(game, name, blind=series.blind)
    if series.rival:
        plays = against(game, bot_plays(game, in_seat(bot, PLAYER)), series.rival, blind=series.blind)
    else:
        plays = bot_plays(game, bot)
    moves = [attempt.move.lower().split() for attempt in plays]
    deployed = Counter(slug(words[1]) for words in moves if words[0] == "deploy")
    state = game.state()
    won = game.outcome == "won"
    challenge = game.definition.challenge_in(state)
    met = None if challenge is None else won and not challenge["excess"]
    return FinishedGame(bot.name, seed, won, game.turn, deployed, game.definition.result_in(state), met)
