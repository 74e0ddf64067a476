"""What ending a colony turn would do, found by trying it with borrowed luck. The game's own is never seen or spent."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from recess.bots.colony.deeds import Lineup, deeds_in
from recess.bots.colony.intents import Intents, intents_of, together
from recess.content.problems import TooMuchWork
from recess.engine.events import Breached, Died, Ended, Event, HeartsChanged, Hurt, Revived, Tried
from recess.game import Game
from recess.state import as_colony
from recess.state.colony import ColonyState
from recess.worlds.colony.orders import END

_MOST_TRIALS = 16
_FEWEST_TRIALS = 2
_INSECTS_A_FORECAST = 1000
_WAVES_AN_INSECT = 10


@dataclass(frozen=True)
class Forecast:
    """Each fraction is the share of the trials in which it happened."""

    hurt: dict[int, float]
    dies: dict[int, float]
    breaches: dict[int, float]
    loses: float
    costs_a_heart: float
    hearts_lost: int
    """So many, whatever the luck."""
    intents: dict[int, Intents]
    """By bee. One who is sure to fall before it acts has none."""
    crowds: dict[tuple[int, int], Intents]
    """By tunnel and place: what all the bees there will do together."""


class _Trial(NamedTuple):
    events: Sequence[Event]
    after: ColonyState


def forecast(game: Game, state: ColonyState) -> Forecast | None:
    """`state` is the game's own. None if the turn would pass the limit of work."""
    try:
        trials = _trials(game, size_of(state))
    except TooMuchWork:
        return None
    turns = [trial.events for trial in trials]
    lineup = Lineup(game.content_in_play, state)
    deeds = [deeds_in(trial.events, lineup, trial.after) for trial in trials]
    crowds = defaultdict(list)
    for bee in state["bees"]:
        crowds[bee["tunnel"], bee["place"]].append(bee["id"])
    return Forecast(
        hurt=_shares(turns, _hurt),
        dies=_shares(turns, _dead),
        breaches=_shares(turns, _breaching),
        loses=sum(Ended("lost") in events for events in turns) / len(turns),
        costs_a_heart=sum(hearts_lost(events) > 0 for events in turns) / len(turns),
        hearts_lost=min(map(hearts_lost, turns)),
        intents={bee: intents_of([each[bee] for each in deeds]) for bee in lineup.bees},
        crowds={at: together(deeds, crowd) for at, crowd in crowds.items()},
    )


def size_of(state: ColonyState) -> int:
    """About what a turn costs, in insects."""
    return 1 + len(state["ants"]) + len(state["bees"]) + len(state["waves"]) // _WAVES_AN_INSECT


def hearts_lost(events: Sequence[Event]) -> int:
    return -sum(min(0, event.hearts) for event in events if isinstance(event, HeartsChanged))


def borrowed_luck(game: Game, number: int, *, chances: bool | None = None) -> Game:
    # Negative, because a trial with the game's own seed could repeat its real luck.
    return game.clone(seed=-1 - number, chances=chances)


def _trials(game: Game, size: int) -> list[_Trial]:
    count = max(_FEWEST_TRIALS, min(_MOST_TRIALS, _INSECTS_A_FORECAST // size))
    trials = [_end_turn(borrowed_luck(game, number)) for number in range(count)]
    if any(isinstance(event, Tried) for trial in trials for event in trial.events):
        # A few trials can all miss a small chance, and it would then pass for a certainty.
        trials += [_end_turn(borrowed_luck(game, 0, chances=works)) for works in (True, False)]
    return trials


def _end_turn(twin: Game) -> _Trial:
    events = twin.apply(END)
    return _Trial(events, as_colony(twin.state()))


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
