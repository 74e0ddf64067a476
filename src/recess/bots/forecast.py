"""What ending a colony turn would do, found by trying it with borrowed luck. The game's own is never seen or spent."""

from collections import Counter
from dataclasses import dataclass

from recess.content.problems import TooMuchWork
from recess.engine.events import Breached, Died, Hurt
from recess.game import Game
from recess.worlds.colony.orders import END

_MOST_TRIALS = 16
_FEWEST_TRIALS = 2
_INSECTS_A_FORECAST = 1000


@dataclass(frozen=True)
class Forecast:
    """Each number is the share of the trials in which it happened."""

    hurt: dict[int, float]
    dies: dict[int, float]
    breaches: dict[int, float]
    loses: float


def forecast(game: Game, insects: int) -> Forecast | None:
    """None if the turn would pass the limit of work."""
    trials = max(_FEWEST_TRIALS, min(_MOST_TRIALS, _INSECTS_A_FORECAST // max(1, insects)))
    hurt: Counter[int] = Counter()
    died: Counter[int] = Counter()
    breached: Counter[int] = Counter()
    losses = 0
    for seed in range(trials):
        # Negative, because a trial with the game's own seed could repeat its real luck.
        trial = game.clone(seed=-1 - seed)
        try:
            events = trial.apply(END)
        except TooMuchWork:
            return None
        hurt.update({event.who for event in events if isinstance(event, Hurt)})
        died.update({event.who for event in events if isinstance(event, Died)})
        breached.update({event.who for event in events if isinstance(event, Breached)})
        if trial.outcome == "lost":
            losses += 1
    return Forecast(_shares(hurt, trials), _shares(died, trials), _shares(breached, trials), losses / trials)


def _shares(counts: Counter[int], trials: int) -> dict[int, float]:
    return {who: count / trials for who, count in counts.items()}
