"""Many games of one level."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from recess.cli.bot_play import bot_named, bot_plays
from recess.cli.parallel import on_all_cores
from recess.content.catalog import Content
from recess.game import Game

MOST_GAMES = 1_000_000


@dataclass(frozen=True)
class Series:
    """All that a worker process needs to play any seed."""

    mods: tuple[Path, ...]
    level: str
    overrides: dict[str, Any]
    bot: str | None


class FinishedGame(NamedTuple):
    bot: str
    won: bool
    turns: int
    ants: Counter[str]


def play_series(series: Series, content: Content, seeds: Sequence[int]) -> list[FinishedGame]:
    return on_all_cores(partial(_play, series), seeds, mods=series.mods, content=content, label="Playing")


def _play(series: Series, content: Content, seed: int) -> FinishedGame:
    game = Game(content, series.level, seed, series.overrides)
    bot = bot_named(game, series.bot)
    moves = [attempt.move.lower().split() for attempt in bot_plays(game, bot)]
    deployed = Counter(words[1] for words in moves if words[0] == "deploy")
    return FinishedGame(bot.name, game.outcome == "won", game.turn, deployed)
