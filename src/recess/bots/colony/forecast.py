"""What ending a colony turn would do, found by trying it with borrowed luck. The game's own is never seen or spent."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from recess.content.problems import TooMuchWork
from recess.engine.events import Breached, Died, Ended, Event, Hurt, Revived, Tried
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
    try:
        trials = _trials(game, insects)
    except TooMuchWork:
        return None
    losses = sum(Ended("lost") in events for events in trials)
    return Forecast(_shares(trials, _hurt), _shares(trials, _dead), _shares(trials, _breaching), losses / len(trials))


def _trials(game: Game, insects: int) -> list[Sequence[Event]]:
    count = max(_FEWEST_TRIALS, min(_MOST_TRIALS, _INSECTS_A_FORECAST // max(1, insects)))
    # Negative, because a trial with the game's own seed could repeat its real luck.
    trials: list[Sequence[Event]] = [game.clone(seed=-1 - number).apply(END) for number in range(count)]
    if any(isinstance(event, Tried) for events in trials for event in events):
        # A few trials can all miss a small chance, and it would then pass for a certainty.
        trials += [game.clone(seed=-1, chances=works).apply(END) for works in (True, False)]
    return trials


def _shares(trials: list[Sequence[Event]], among: Callable[[Sequence[Event]], set[int]]) -> dict[int, float]:
    counts = Counter(who for events in trials for who in among(events))
    return {who: count / len(trials) for who, count in counts.items()}


def _hurt(events: Sequence[Event]) -> set[int]:
    return {event.who for event in events if isinstance(event, Hurt)}


def _dead(events: Sequence[Event]) -> set[int]:
    dead = set()
    for event in events:
        if isinstance(event, Died):
            dead.add(event.who)
        elif isinstance(event, Revived):
            dead.remove(event.who)
    return dead


def _breaching(events: Sequence[Event]) -> set[int]:
    return {event.who for event in events if isinstance(event, Breached)}
