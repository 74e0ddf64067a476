"""A series seed by seed, and several bots side by side."""

from collections import Counter
from collections.abc import Iterator, Sequence
from statistics import fmean
from typing import Any, NotRequired, TypedDict, cast

from recess.cli.series import FinishedGame
from recess.cli.summary import SeriesSummary, summary
from recess.game import Game
from recess.text import counted

SeedResult = dict[str, Any]
"""`seed` and `won`, the world's own figures and, in a level that has one, whether the `challenge` was met."""


class BotRecord(SeriesSummary):
    means: dict[str, float]
    """Of each figure, over all games."""
    best: NotRequired[int]
    """On how many seeds it did better than every other bot."""
    each: NotRequired[list[SeedResult]]


class Comparison(TypedDict):
    level: str
    games: int
    """For each bot."""
    bots: list[BotRecord]
    ties: int
    """On how many seeds the best result was shared."""


def record_of(start: Game, games: Sequence[FinishedGame], *, each: bool) -> BotRecord:
    means = {name: fmean(game.result.figures[name] for game in games) for name in games[0].result.figures}
    record = cast(BotRecord, {**summary(start, games), "means": means})
    if each:
        record["each"] = [_seed_result(game) for game in games]
    return record


def comparison(
    start: Game, typed: Sequence[str], by_bot: Sequence[Sequence[FinishedGame]], *, each: bool
) -> Comparison:
    """The bots go by what was typed, since two files can have one name."""
    best = Counter(_best_of(games) for games in zip(*by_bot, strict=True))
    records = [record_of(start, games, each=each) for games in by_bot]
    for index, record in enumerate(records):
        record["bot"] = typed[index]
        record["best"] = best[index]
    return {"level": start.level, "games": len(by_bot[0]), "bots": records, "ties": best[None]}


def seed_lines(record: BotRecord) -> Iterator[str]:
    means = {"seed": "mean", **record["means"]}
    return _table([*record["each"], means])


def comparison_lines(compared: Comparison) -> Iterator[str]:
    bots = compared["bots"]
    if "each" in bots[0]:
        yield from _table(list(_side_by_side(bots)), words=("bot",))
        yield ""
    yield f"{compared['level']}: {counted(compared['games'], 'seed')}, the same for every bot."
    rows = [{"bot": bot["bot"], "won": bot["won"], "best on": bot["best"], **_named_means(bot)} for bot in bots]
    yield from _table(rows, words=("bot",))
    yield f"The best result was shared on {counted(compared['ties'], 'seed')}."


def _seed_result(game: FinishedGame) -> SeedResult:
    result: SeedResult = {"seed": game.seed, "won": game.won, **game.result.figures}
    if game.challenge is not None:
        result["challenge"] = game.challenge
    return result


def _best_of(games: Sequence[FinishedGame]) -> int | None:
    """Which of one seed's games went best; None for a tie."""
    merits = [(game.won, *game.result.merit) for game in games]
    best = max(merits)
    return merits.index(best) if merits.count(best) == 1 else None


def _side_by_side(bots: Sequence[BotRecord]) -> Iterator[SeedResult]:
    for results in zip(*(bot["each"] for bot in bots), strict=True):
        for bot, result in zip(bots, results, strict=True):
            yield {"seed": result["seed"], "bot": bot["bot"], **result}


def _named_means(bot: BotRecord) -> dict[str, float]:
    return {f"mean {name}": mean for name, mean in bot["means"].items()}


def _table(rows: Sequence[dict[str, Any]], words: Sequence[str] = ()) -> Iterator[str]:
    """The first row's keys are the headings. The columns of `words` are set flush left."""
    columns = []
    for key in rows[0]:
        cells = [key.replace("_", " "), *(_cell(row.get(key, "")) for row in rows)]
        width = max(map(len, cells))
        pad = str.ljust if key in words else str.rjust
        columns.append([pad(cell, width) for cell in cells])
    return (f" {'  '.join(line)}".rstrip() for line in zip(*columns, strict=True))


def _cell(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return f"{value:.2f}" if isinstance(value, float) else str(value)
