"""What many games of one level add up to: is it winnable, how long does it take, and which ants get used?"""

from collections.abc import Iterator, Sequence
from typing import TypedDict

from recess.cli.series import FinishedGame
from recess.content.definitions.colony import Colony
from recess.game import Game
from recess.state import as_colony
from recess.text import counted


class TurnsTaken(TypedDict):
    least: int
    mean: float
    most: int


class AntUse(TypedDict):
    deployed: int
    games: int
    """In which it was deployed."""
    won: int
    """Of those."""


class SeriesSummary(TypedDict):
    level: str
    bot: str
    games: int
    won: int
    turns: TurnsTaken
    ants: dict[str, AntUse]


def summary(start: Game, games: Sequence[FinishedGame]) -> SeriesSummary:
    turns = [game.turns for game in games]
    return {
        "level": start.level,
        "bot": games[0].bot,
        "games": len(games),
        "won": sum(game.won for game in games),
        "turns": {"least": min(turns), "mean": sum(turns) / len(turns), "most": max(turns)},
        "ants": {ant: _use_of(ant, games) for ant in _ants_on_offer(start)},
    }


def summary_lines(totals: SeriesSummary) -> Iterator[str]:
    games = totals["games"]
    won = totals["won"]
    turns = totals["turns"]
    yield f"{totals['level']}: {totals['bot']} won {won} of {counted(games, 'game')} ({won / games:.0%})."
    yield f"They took {turns['least']} to {turns['most']} turns, {turns['mean']:.1f} on average."
    if totals["ants"]:
        width = max(3, *map(len, totals["ants"]))
        yield f" {'ant':<{width}}  a game  games with it  of those, won"
        for ant, use in sorted(totals["ants"].items(), key=lambda pair: -pair[1]["deployed"]):
            yield f" {ant:<{width}}  {use['deployed'] / games:6.1f}  {use['games']:13}  {use['won']:13}"


def _ants_on_offer(start: Game) -> list[str]:
    if not isinstance(start.definition, Colony):
        return []
    return [card["kind"] for card in as_colony(start.state())["cards"]]


def _use_of(ant: str, games: Sequence[FinishedGame]) -> AntUse:
    with_it = [game for game in games if ant in game.ants]
    return {
        "deployed": sum(game.ants[ant] for game in with_it),
        "games": len(with_it),
        "won": sum(game.won for game in with_it),
    }
