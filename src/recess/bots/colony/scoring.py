"""How well a trial went, from what a player could see of it."""

from math import sqrt
from typing import NamedTuple

from recess.bots.colony.trials import Trial, Trials
from recess.state.colony import ColonyState

_HEART = 200
_CHALLENGE = 30
_PRESSURE = 0.5


class Score(NamedTuple):
    """The higher is the better, and any win is above any loss."""

    won: bool
    points: float
    flawless: bool = False
    """Won with every heart, and with the level's challenge met unless that was failed already."""


def score_of(trial: Trial, trials: Trials) -> Score:
    end = trial.end.state
    if end["outcome"] == "won":
        hearts_lost = trials.start.state.get("hearts", 0) - end.get("hearts", 0)
        excess = _excess(end)
        points = -_HEART * hearts_lost - _CHALLENGE * excess - _trouble_taken(trial, trials)
        return Score(True, points, hearts_lost <= 0 and (not excess or _excess(trials.start.state) > 0))
    outlasted = end["endless"] and not end["outcome"] and end["turn"] >= trials.horizon
    return Score(outlasted, _promise(trial, trials), outlasted)


def _excess(state: ColonyState) -> float:
    return state["challenge"]["excess"] if state["challenge"] else 0


def _trouble_taken(trial: Trial, trials: Trials) -> float:
    """Of two wins, the better costs less food and lets the bees come less far. So a card that is too good gets used."""
    length = trials.start.length
    crowds = (crowd for position in trial.positions for crowd in position.outlook.crowds)
    pressure = sum(crowd.armor * (length - crowd.place) for crowd in crowds) / length
    return sum(trial.spent) + _PRESSURE * pressure / _armor_of_a_bee(trials)


def _promise(trial: Trial, trials: Trials) -> float:
    """Of a game that was not won. Food counts, because a later change can spend it.

    Outlasting the time that a bee needs to cross earns nothing, or the search would build walls and lose slowly.
    """
    start = trials.start
    turns = min(trial.end.turn, trials.last_wave + start.length) - start.turn
    food = trial.positions[turns].outlook.state["food"]
    earned = food + sum(trial.spent[:turns]) - start.state["food"]
    bees_left = trial.end.armor_left() / _armor_of_a_bee(trials)
    return 2 * turns - 4 * bees_left + sqrt(food) + 3 * sqrt(max(0, earned))


def _armor_of_a_bee(trials: Trials) -> float:
    start = trials.start
    return max(1, start.armor_left() / max(1, len(start.state["bees"]) + start.state["hive"]))
