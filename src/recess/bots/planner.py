"""A bot that searches for a plan: a list of ants to deploy, each as soon as it can be paid for.

It tries a plan by playing it out on a clone with other luck, and keeps the changes that do better. It knows no ant by
name: it learns what each one does, a mod's too, from what happens.
"""

import math
from collections import deque
from operator import attrgetter
from typing import NamedTuple

from recess.bots.greedy import greedy
from recess.bots.plans import Order, Plan, Situation, varied
from recess.engine.events import Harvested
from recess.engine.rng import Rng
from recess.game import Game, IllegalMove
from recess.state import as_colony
from recess.state.colony import ColonyState, InsectState
from recess.worlds.colony.orders import END

WON = 1_000_000.0
PERFECT = 2 * WON
"""Won, and with the level's challenge met."""

# Effort is counted in moves tried and not in seconds, so that a seed gives the same game on every machine.
FIRST_EFFORT = 70_000
LATER_EFFORT = 26_000
GAME_EFFORT = 400_000
_CHECKS = 5
_STUCK_AFTER = 500
_SLACK = (0, 0, 0, 0, 0, 1, 2, 4)
"""Now and then a slightly worse plan is kept, as the way out of a dead end."""
_by_score = attrgetter("score")


class Trial(NamedTuple):
    score: float
    plan: Plan
    """Without the orders that came to nothing."""
    trouble: list[InsectState]
    """The bees that were left."""
    lasts: int


class Planner:
    """One for a game: it keeps its plan from turn to turn, and searches again only when the plan stops working."""

    def __init__(self, rng: Rng, effort: int = GAME_EFFORT, first_effort: int = FIRST_EFFORT) -> None:
        self._rng = rng
        self._effort = effort
        self._allowance = first_effort
        self.plan: Plan = ()
        self._today: deque[str] = deque()
        self._expected: list[str] | None = None
        self.score = 0.0
        """Of the plan that it is following; `WON` or more if that wins."""

    def choose(self, game: Game) -> str:
        if game.history != self._expected or not self._today:
            self._today = deque(self.turn(game))
        self._expected = [*game.history, self._today[0]]
        return self._today.popleft()

    def turn(self, game: Game) -> list[str]:
        """Its moves from here to the end of the turn."""
        self._search(game)
        rehearsal = game.clone(seed=0)
        done, _ = _carry_out(rehearsal, self.plan, 0, as_colony(game.state())["food"], [])
        self.plan = self.plan[done:]
        return [*rehearsal.history[len(game.history) :], END]

    def _search(self, game: Game) -> None:
        situation = Situation(as_colony(game.state()))
        rng = self._rng
        seeds = [rng.below(2**62) for _ in range(_CHECKS)]
        best = self._tested(game, situation, self.plan, seeds)
        surprised = self.score >= WON > best.score
        if situation.endless:  # No budget could last such a game.
            self._effort = max(self._effort, LATER_EFFORT // 4)
        allowance = LATER_EFFORT if surprised else self._allowance
        stop = max(0, self._effort - allowance)
        if best.score < WON and self._expected is None:
            best = max(best, self._tested(game, situation, self._sketch(game, situation), seeds), key=_by_score)
        current = best
        record = current.score
        stuck = 0
        while best.score < PERFECT and self._effort > stop and situation.cards:
            plan = varied(current.plan, situation, current.trouble, rng)
            trial = self._tested(game, situation, plan, seeds)
            stuck += 1
            if trial.score > record:
                record = trial.score
                stuck = 0
            if trial.score >= current.score - rng.pick(_SLACK):
                current = trial
            if trial.score > best.score:
                best = trial
            if stuck > _STUCK_AFTER:  # Start again, from the beginning of the best plan.
                current = self._tested(game, situation, best.plan[: rng.below(len(best.plan) + 1) // 2], seeds)
                record = current.score
                stuck = 0
        self.plan = best.plan
        self.score = best.score
        # Thought pays most when the trouble is near: the trials are short, and the economy is known.
        urgent = best.score < WON and best.lasts - game.turn <= situation.length + 4
        self._allowance = LATER_EFFORT if urgent else LATER_EFFORT // 8

    def _sketch(self, game: Game, situation: Situation) -> Plan:
        """What the greedy bot would do: a search from nothing is slow to find a large economy."""
        trial = game.clone(seed=self._rng.below(2**62))
        while not trial.outcome and trial.turn < situation.horizon and len(trial.history) < len(game.history) + 300:
            trial.apply(greedy(trial, self._rng))
        deploys = (move.split()[1:] for move in trial.history[len(game.history) :] if move != END)
        return tuple(Order(kind, situation.costs[kind], int(tunnel), int(place)) for kind, tunnel, place in deploys)

    def _tested(self, game: Game, situation: Situation, plan: Plan, seeds: list[int]) -> Trial:
        """A plan counts as a win only if it wins with each of the seeds."""
        first = self._tried(game, situation, plan, seeds[0])
        worst = first
        for passed, seed in enumerate(seeds[1:], 1):
            if first.score < WON:
                break
            trial = self._tried(game, situation, plan, seed)
            if trial.score < WON:
                return trial._replace(score=WON * passed / len(seeds) + trial.score, plan=plan)
            worst = min(worst, trial, key=_by_score)
        return first._replace(score=worst.score)

    def _tried(self, game: Game, situation: Situation, plan: Plan, seed: int) -> Trial:
        trial = game.clone(seed=seed)
        done = 0
        food = situation.food
        earned = 0
        useful: list[Order] = []
        while not trial.outcome and trial.turn < situation.horizon:
            done, food = _carry_out(trial, plan, done, food, useful)
            harvest = sum([event.food for event in trial.apply(END) if type(event) is Harvested])
            food = min(food + harvest, situation.larder)
            if trial.turn <= situation.last_wave + situation.length:
                earned += harvest
        state = as_colony(trial.state())
        self._effort -= 8 + len(trial.history) - len(game.history)
        return Trial(_score(state, situation, earned), (*useful, *plan[done : done + 2]), state["bees"], trial.turn)


def _carry_out(game: Game, plan: Plan, done: int, food: int, useful: list[Order]) -> tuple[int, int]:
    """Make this turn's deploys, skipping any that cannot be made. Returns the orders now done and the food left."""
    while done < len(plan):
        order = plan[done]
        if order.turn > game.turn or order.cost > food:
            break
        done += 1
        remove, deploy = order.moves
        if _applied(game, deploy) or (order.replaces and _applied(game, remove) and _applied(game, deploy)):
            useful.append(order)
            food -= order.cost
    return done, food


def _applied(game: Game, move: str) -> bool:
    try:
        game.apply(move)
    except IllegalMove:
        return False
    return True


def _score(state: ColonyState, situation: Situation, earned: int) -> float:
    if state["outcome"] == "won" or (state["outcome"] is None and state["endless"]):
        excess = state["challenge"]["excess"] if state["challenge"] else 0
        return max(WON, PERFECT - 2 * excess)
    armor = sum(bee["armor"] for bee in state["bees"]) + sum(wave["armor"] * wave["count"] for wave in state["waves"])
    # Food in hand is what later changes can spend, so it also steers the search away from waste. Outlasting the time
    # that a bee needs to cross earns nothing, or the search would build walls and lose slowly.
    lasted = min(state["turn"], situation.last_wave + situation.length)
    return float(2 * lasted - armor + math.sqrt(state["food"]) + 3 * math.sqrt(max(0, earned)))
