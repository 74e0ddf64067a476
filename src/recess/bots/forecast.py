"""What ending a colony turn would do, found by trying it with borrowed luck. The game's own is never seen or spent."""

from collections import Counter
from dataclasses import dataclass

from recess.engine.events import Breached, Died, Hurt
from recess.game import Game
from recess.worlds.colony.orders import END

_MOST_TRIALS, _FEWEST_TRIALS = 16, 2
_INSECTS_A_FORECAST = 1000


@dataclass(frozen=True)
class Forecast:
    """Each number is the share of the trials in which it happened."""

    hurt: dict[int, float]
    dies: dict[int, float]
    breaches: dict[int, float]
    loses: float


def forecast(game: Game, insects: int) -> Forecast:
    trials = max(_FEWEST_TRIALS, min(_MOST_TRIALS, _INSECTS_A_FORECAST // max(1, insects)))
    seen: dict[type, Counter[int]] = {Hurt: Counter(), Died: Counter(), Breached: Counter()}
    losses = 0
    for seed in range(trials):
        # Negative, because a trial with the game's own seed could repeat its real luck.
        trial = game.clone(seed=-1 - seed)
        events = trial.apply(END)
        for kind, who in {(type(event), event.who) for event in events if isinstance(event, Hurt | Died | Breached)}:
            seen[kind][who] += 1
        losses += trial.outcome == "lost"
    hurt, dies, breaches = ({who: count / trials for who, count in counts.items()} for counts in seen.values())
    return Forecast(hurt, dies, breaches, losses / trials)
