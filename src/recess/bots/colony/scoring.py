"""How well a trial went, from what a player could see of it."""

from itertools import pairwise
from math import sqrt
from typing import NamedTuple

from recess.bots.colony.trials import Trial, Trials
from recess.state.colony import ColonyState

_HEART = 1_000
_CHALLENGE = 30
_PRESSURE = 0.5
_LEAK = 3
_TURN_LASTED = 10


class Score(NamedTuple):
    """The higher is the better, and any win is above any loss."""

    won: bool
    points: float
    flawless: bool = False
    """Won with every heart, and with the level's challenge met unless that was failed already."""
    hearts_lost: int = 0

    @property
    def merit(self) -> tuple[bool, float]:
        """What two trials are compared by."""
        return self.won, self.points


def merit_of(trial: Trial, trials: Trials) -> tuple[bool, float]:
    return score_of(trial, trials).merit


def score_of(trial: Trial, trials: Trials) -> Score:
    end = trial.end.state
    if end["outcome"] != "won" and end["dawn"]:
        return Score(False, _stamina(trial), hearts_lost=trials.start.hearts)
    if end["outcome"] != "won":
        outlasted = end["endless"] and not end["outcome"] and end["turn"] >= trials.horizon
        return Score(outlasted, _promise(trial, trials), outlasted)
    hearts_lost = max(0, trials.start.hearts - trial.end.hearts)
    excess = _excess(end)
    points = -_HEART * hearts_lost - _CHALLENGE * excess - _PRESSURE * _pressure(trial, trials)
    if hearts_lost:  # Thrift would stand in the way of the card that is halfway to saving one.
        return Score(True, points - trial.end.armor_left() / 2 - _LEAK * _leak(trial), hearts_lost=hearts_lost)
    # Of two wins, the better costs less food. So a card that is too good gets used.
    return Score(True, points - sum(trial.spent), not excess or _excess(trials.start.state) > 0)


def _excess(state: ColonyState) -> float:
    return state["challenge"]["excess"] if state["challenge"] else 0


def _pressure(trial: Trial, trials: Trials) -> float:
    """How many bees came how far, and for how long."""
    length = trials.start.length
    crowds = (crowd for position in trial.positions for crowd in position.outlook.crowds)
    return sum(crowd.armor * (length - crowd.place) for crowd in crowds) / length / _armor_of_a_bee(trials)


def _leak(trial: Trial) -> int:
    """How far the lost hearts were from being saved: the turns that were still to go, and the armor at the door."""
    leak = 0
    for before, after in pairwise(position.outlook for position in trial.positions):
        if after.hearts < before.hearts:
            leak += (before.hearts - after.hearts) * (trial.end.turn - before.turn)
            leak += sum(crowd.armor for crowd in before.crowds if crowd.place == 0)
    return leak


def _stamina(trial: Trial) -> float:
    """Of a night that was lost. With a dawn to reach, losing slowly is the way to a win."""
    hearts_kept = sum(position.outlook.hearts for position in trial.positions[1:])
    return _TURN_LASTED * trial.end.turn + _LEAK * hearts_kept - trial.end.armor_left() / 2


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
