"""The blind searches side by side, each from the top of the same mountain."""

from typing import NamedTuple

from recess.bots.mountain import BLIND_SEARCHES, entrances
from recess.engine.rng import Rng
from recess.game import Game

_MOST_MOVES = 300


class Run(NamedTuple):
    search: str
    rooms: int
    """Entered below the top."""
    most_open: int
    """The longest that its stack or queue became."""
    outcome: str | None
    """None if it was called off."""


def race(game: Game) -> list[Run]:
    """It tells where things are, so it is only for a game that a bot has already played in."""
    runs = []
    for search, choose in BLIND_SEARCHES.items():
        trial = game.again(game.seed)
        rng = Rng.stream(game.seed, "bot")
        most_open = 0
        while not trial.outcome and trial.turn < _MOST_MOVES:
            most_open = max(most_open, len(entrances(trial)))
            trial.apply(choose(trial, rng))
        runs.append(Run(search, trial.turn, most_open, trial.outcome))
    return runs
