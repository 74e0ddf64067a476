"""The bot that searches. It knows no ant and no ability: what a card is worth, it finds by playing it."""

from collections import deque
from typing import NamedTuple

from recess.bots.colony.openings import openings
from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Plan, turn_for
from recess.bots.colony.practice import Practice
from recess.bots.colony.search import Candidate, Search
from recess.engine.rng import Rng
from recess.game import Game
from recess.state import as_colony
from recess.worlds.colony.orders import END


class Budget(NamedTuple):
    """In moves tried."""

    first: int
    """For the first search, and for one after bad luck."""
    polish: int
    """For making the first plan that wins a better one."""
    later: int
    """For each further turn without a flawless plan."""
    game: int

    def times(self, share: float) -> "Budget":
        return Budget(*(round(share * moves) for moves in self))


class Planner:
    """One for a game. It keeps its plan from turn to turn, and searches again when that no longer looks flawless."""

    def __init__(self, rng: Rng, budget: Budget, plan: Plan = ()) -> None:
        self.plan = plan
        self._rng = rng
        self._budget = budget
        self._effort_left = budget.game
        self._practice: Practice | None = None
        self._best: Candidate | None = None
        self._today: deque[str] = deque()
        self._expected: list[str] | None = None

    def choose(self, game: Game) -> str:
        if game.history != self._expected or not self._today:
            self._today = deque(self._turn(game))
        legal = set(game.options()) if len(self._today) > 1 else {END}
        while self._today[0] not in legal:
            self._today.popleft()
        self._expected = [*game.history, self._today[0]]
        return self._today.popleft()

    def _turn(self, game: Game) -> list[str]:
        outlook = Outlook(as_colony(game.state()))
        self._practice = self._practice or Practice(game)
        if outlook.state["endless"]:  # No budget could last such a game.
            self._effort_left = max(self._effort_left, self._budget.later)
        if self._best is None or (self._effort_left > 0 and not self._has_foreseen(outlook)):
            self._search(game, self._practice)
        return [*turn_for(self.plan, outlook, self._practice).moves, END]

    def _has_foreseen(self, outlook: Outlook) -> bool:
        if self._best is None or not self._best.is_flawless or outlook.state["endless"]:
            return False
        positions = (position for trial in self._best.trials for position in trial.positions)
        return any(position.outlook.state == outlook.state for position in positions)

    def _search(self, game: Game, practice: Practice) -> None:
        budget = self._budget
        search = Search(game, practice, _still_holding(self.plan, game.turn), self._rng)
        is_surprised = self._best is None or (self._best.is_sure and not search.best.is_sure)
        allowance = min(self._effort_left, budget.first if is_surprised else budget.later)
        if is_surprised and not search.best.is_flawless:
            search.consider(openings(search.trials.start, practice, practice.cards), allowance // 2)
        if is_surprised and not search.best.is_flawless:
            search.line_up(min(2 * allowance, self._effort_left - search.effort.spent))
        search.solve(allowance - search.effort.spent)
        if self._best is None:  # The first moves may be past mending, so they get up to half of all the effort.
            search.win(self._effort_left // 2 - search.effort.spent)
        if self._best is None or search.trials.start.state["endless"]:
            search.polish(budget.polish)
        search.sharpen(min(2 * budget.later, self._effort_left - search.effort.spent))
        self._best = search.best
        self.plan = search.best.plan
        self._effort_left -= search.effort.spent


def _still_holding(plan: Plan, turn: int) -> Plan:
    """An edit to an order that has run out would be wasted."""
    return tuple(order for order in plan if order.until >= turn)
