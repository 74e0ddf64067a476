"""Many games of one level, on every core."""

import os
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, NamedTuple

from recess.cli.bot_play import bot_named, bot_plays
from recess.content.catalog import Content
from recess.content.loader import load
from recess.game import Game
from recess.processes import SPAWN, ProcessFailed, end_all, tie_to_parent

MOST_GAMES = 1_000_000
_SECONDS_WORTH_A_POOL = 1.5
_SECONDS_A_BATCH = 0.1
_MOST_BATCHES = 10_000
_MOST_WORKERS = 60
"""Windows can wait for no more."""
_loaded = lru_cache(maxsize=1)(load)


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
    from rich.console import Console  # Here, so that the window does not wait for it.
    from rich.progress import track

    console = Console(stderr=True)
    games = _play_all(series, content, seeds)
    return list(track(games, "Playing", len(seeds), console=console, transient=True, disable=not console.is_terminal))


def _play_all(series: Series, content: Content, seeds: Sequence[int]) -> Iterator[FinishedGame]:
    """Workers take a moment to start, so the first game shows whether they are worth it."""
    play = partial(_play, series, content)
    began = time.perf_counter()
    yield play(seeds[0])
    seconds_each = time.perf_counter() - began
    rest = seeds[1:]
    if len(rest) < 2 or seconds_each * len(rest) < _SECONDS_WORTH_A_POOL or os.cpu_count() == 1:
        yield from map(play, rest)
        return
    from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor  # The window does not wait for it.

    workers = min(len(rest), os.cpu_count() or 1, _MOST_WORKERS)
    batch = max(1, int(_SECONDS_A_BATCH / seconds_each), len(rest) // _MOST_BATCHES)
    with ProcessPoolExecutor(workers, SPAWN, initializer=tie_to_parent) as pool:
        try:
            yield from pool.map(partial(_play, series, None), rest, chunksize=batch)
        except BrokenProcessPool:
            causes = "it was killed, ran out of memory, or its bot made it exit"
            raise ProcessFailed(f"A process that was playing games ended without a result: {causes}.") from None
        finally:
            end_all()  # After an error or Ctrl-C, the pool would wait for every game that has begun.


def _play(series: Series, content: Content | None, seed: int) -> FinishedGame:
    """A worker has to load the content for itself."""
    game = Game(content or _loaded(*series.mods), series.level, seed, series.overrides)
    bot = bot_named(game, series.bot)
    moves = [attempt.move.lower().split() for attempt in bot_plays(game, bot)]
    deployed = Counter(words[1] for words in moves if words[0] == "deploy")
    return FinishedGame(bot.name, game.outcome == "won", game.turn, deployed)
