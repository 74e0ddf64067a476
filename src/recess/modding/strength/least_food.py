"""The least starting food with which the planner wins a level."""

from collections.abc import Callable
from typing import NamedTuple

from recess.bots.colony.openings import openings, substitutions
from recess.bots.colony.plans import Plan
from recess.bots.colony.practice import Practice
from recess.bots.colony.search import Candidate, Search
from recess.engine.rng import Rng
from recess.game import Game

_TRIES = 7
"""No amount of food gets more than this share of the effort."""
_SHORT_STEP = 3
LUCKS = (1, 2)


class Win(NamedTuple):
    food: int
    plan: Plan
    cards: frozenset[str]
    """Those that it played."""


class FoodSearch:
    """It comes down from a win in long steps, and in shorter ones after each that fails."""

    def __init__(self, start_with: Callable[[int], Game], rng: Rng, effort: int) -> None:
        """`start_with` gives the level's game with so much food."""
        self._start_with = start_with
        self._rng = rng
        self._effort_left = effort
        self._a_try = effort // _TRIES
        self._practice = Practice(start_with(0))

    def least(self, guess: int, most: int) -> Win | None:
        """None if not even the `most` food was enough."""
        best = self._first_win(guess, most)
        if best is None:
            return None
        plan = best.plan
        step = best.food // 2
        while best.food and self._effort_left > 0:
            food = best.food - max(1, step)
            result = self._try(food, plan, self._a_try if step <= _SHORT_STEP else self._a_try // 3)
            if result.is_flawless:
                best = _win(food, result)
                step = min(2 * max(1, step), best.food // 2)
            else:
                step //= 2
            plan = best.plan if step else result.plan  # With no shorter step left, it goes on from what came closest.
        return best

    def _first_win(self, food: int, most: int) -> Win | None:
        result = self._try(food, (), self._a_try)
        while not result.is_flawless and food < most:
            food = min(most, 2 * food + 1)
            result = self._try(food, result.plan, self._a_try)
        return _win(food, result) if result.is_flawless else None

    def _try(self, food: int, plan: Plan, allowance: int) -> Candidate:
        practice = self._practice
        search = Search(self._start_with(food), practice, plan, self._rng, LUCKS)
        if not search.best.is_flawless:
            search.consider(openings(search.trials.start, practice, practice.cards), allowance)
            search.consider(substitutions(plan, search.trials), allowance)
            search.solve(allowance - search.effort.spent)
        self._effort_left -= search.effort.spent
        return search.best


def _win(food: int, result: Candidate) -> Win:
    """Less whatever was never touched, in any trial."""
    spare = min(
        position.outlook.state["food"] - spent
        for trial in result.trials
        for position, spent in zip(trial.positions, trial.spent, strict=False)
    )
    return Win(food - max(0, min(food, spare)), result.plan, frozenset(result.cards_played()))
