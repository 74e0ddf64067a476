"""Many games of one level, on every core: is it winnable, how long does it take, and which ants get used?"""

import os
import signal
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
from recess.game import Game, Json
from recess.text import counted

_SECONDS_WORTH_A_POOL = 1.5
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


class Result(NamedTuple):
    bot: str
    won: bool
    turns: int
    ants: Counter[str]


def summary(series: Series, content: Content, seeds: Sequence[int], offered: Sequence[str]) -> Json:
    from rich.console import Console  # Here, so that the window does not wait for it.
    from rich.progress import track

    console = Console(stderr=True)
    playing = _results(series, content, seeds)
    results = list(
        track(playing, "Playing", len(seeds), console=console, transient=True, disable=not console.is_terminal)
    )
    turns = [result.turns for result in results]
    return {
        "level": series.level,
        "bot": results[0].bot,
        "games": len(results),
        "won": sum(result.won for result in results),
        "turns": {"least": min(turns), "mean": sum(turns) / len(turns), "most": max(turns)},
        "ants": {
            ant: {
                "deployed": sum(result.ants[ant] for result in results),
                "games": sum(ant in result.ants for result in results),
                "won": sum(ant in result.ants and result.won for result in results),
            }
            for ant in offered
        },
    }


def summary_lines(totals: Json) -> Iterator[str]:
    games, won, turns = totals["games"], totals["won"], totals["turns"]
    yield f"{totals['level']}: {totals['bot']} won {won} of {counted(games, 'game')} ({won / games:.0%})."
    yield f"They took {turns['least']} to {turns['most']} turns, {turns['mean']:.1f} on average."
    if totals["ants"]:
        width = max(3, *map(len, totals["ants"]))
        yield f" {'ant':<{width}}  a game  games with it  of those, won"
        for ant, use in sorted(totals["ants"].items(), key=lambda pair: -pair[1]["deployed"]):
            yield f" {ant:<{width}}  {use['deployed'] / games:6.1f}  {use['games']:13}  {use['won']:13}"


def _results(series: Series, content: Content, seeds: Sequence[int]) -> Iterator[Result]:
    """Workers take a moment to start, so the first game shows whether they are worth it."""
    play = partial(_play, series, content)
    began = time.perf_counter()
    yield play(seeds[0])
    rest, each = seeds[1:], time.perf_counter() - began
    if len(rest) < 2 or each * len(rest) < _SECONDS_WORTH_A_POOL or os.cpu_count() == 1:
        yield from map(play, rest)
        return
    from multiprocessing import get_context

    # Ctrl-C is for this process, which then ends the workers.
    workers = min(len(rest), os.cpu_count() or 1, _MOST_WORKERS)
    with get_context("spawn").Pool(workers, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(partial(_play, series, None), rest, chunksize=max(1, int(0.1 / each)))


def _play(series: Series, content: Content | None, seed: int) -> Result:
    """A worker has to load the content for itself."""
    game = Game(content or _loaded(*series.mods), series.level, seed, series.overrides)
    bot = bot_named(game, series.bot)
    words = [played.move.lower().split() for played in bot_plays(game, bot)]
    return Result(bot.name, game.outcome == "won", game.turn, Counter(each[1] for each in words if each[0] == "deploy"))
