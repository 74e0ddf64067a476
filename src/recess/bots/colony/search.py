"""The search for a plan: change one at random, play it out, and keep the change if it is no worse."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from operator import attrgetter
from typing import NamedTuple

from recess.bots.colony.edits import Editor
from recess.bots.colony.lineups import first_lineup, improved
from recess.bots.colony.openings import extensions, formation, single_moves, spelt_out, substitutions
from recess.bots.colony.plans import Plan
from recess.bots.colony.practice import Practice
from recess.bots.colony.scoring import Score, merit_of, score_of
from recess.bots.colony.trials import Effort, Trial, Trials
from recess.engine.rng import Rng
from recess.game import Game

_LUCKS = 3
_LONGEST_TRIAL = 6_000
_STUCK_AFTER = 50
_PATIENCE_FOR_HEARTS = 300
"""A plan that nearly keeps every heart is long, and starting afresh seldom matches it."""
_MOST_IDLE_EDITS = 150
_FORMATIONS = 30
_LONGEST_SPELT_OUT = 20
_RIVALS = 4
_SLACK = (0, 0, 0, 0, 0, 1, 2, 4)
"""Now and then a slightly worse plan is kept, as the way out of a dead end."""


class Candidate(NamedTuple):
    plan: Plan
    trials: list[Trial]
    """One for each luck, the worst first. After one that is lost, the rest are left from another plan."""
    wins: int
    score: Score
    """Of the worst."""

    @property
    def rank(self) -> tuple[int, float]:
        return self.wins, self.score.points

    @property
    def is_sure(self) -> bool:
        return self.wins == len(self.trials)

    @property
    def is_flawless(self) -> bool:
        return self.is_sure and self.score.flawless

    def cards_played(self) -> set[str]:
        return set(self.trials[0].cards_played())


by_rank = attrgetter("rank")


class Search:
    """From one position. It can be stopped at any time, and `best` is then the plan to follow."""

    _current: Candidate
    _record: tuple[int, float]
    """The best rank since it last began again."""

    def __init__(self, game: Game, practice: Practice, plan: Plan, rng: Rng, lucks: Sequence[int] = ()) -> None:
        """`lucks` are the seeds of its trials. If there are none, a few are drawn."""
        self.effort = Effort()
        self.trials = Trials(game, practice, self.effort, _LONGEST_TRIAL)
        self._has_a_dawn = bool(self.trials.start.state["dawn"])
        self._rng = rng
        self._stop = 0
        self._idle_edits = 0
        self._unextended = rng.sample(practice.cards, len(practice.cards)) * 2
        """The cards that are still to be tried as one more order of the best plan."""
        self._blanks = [self.trials.blank(seed) for seed in lucks or [rng.below(2**62) for _ in range(_LUCKS)]]
        self.best = self._judged(plan, self._blanks)
        self._starts = [self.best]
        self._follow(self.best)

    def consider(self, plans: Iterable[Plan], allowance: int) -> None:
        """Whole other plans."""
        stop = self.effort.spent + allowance
        for plan in plans:
            self._starts.append(self._judged(plan, self._blanks))
            if self.effort.spent >= stop:
                break
        self._follow_the_best_start()

    def line_up(self, allowance: int) -> None:
        """In a night, try a plan for all the cards, made afresh."""
        if not self._has_a_dawn:
            return
        self._stop = self.effort.spent + allowance
        self._starts.append(self._a_lineup())
        self._follow_the_best_start()

    def win(self, allowance: int) -> None:
        """Until a plan wins with every luck."""
        self._search(allowance, until=attrgetter("is_sure"))

    def solve(self, allowance: int) -> None:
        """Until a plan is flawless."""
        self._search(allowance, until=attrgetter("is_flawless"))

    def sharpen(self, allowance: int) -> None:
        """While the best plan loses hearts: try each move of this turn before it, keep the best, and begin again."""
        stop = self.effort.spent + allowance
        before = None
        while self.best.score.hearts_lost and self.best is not before:
            before = self.best
            for move in single_moves(self.trials.start):
                if self.effort.spent >= stop:
                    return
                plan = (move, *before.plan)
                trial = self.trials.play(plan, before.trials[0])
                if merit_of(trial, self.trials) > self.best.score.merit:
                    self.best = max(self.best, self._judged(plan, [trial, *before.trials[1:]]), key=by_rank)

    def polish(self, allowance: int) -> None:
        """For a win that costs less or is less close. Cards that the plan does without are tried first."""
        began = self.effort.spent
        if allowance:
            self.consider(substitutions(self.best.plan, self.trials), allowance // 2)
        self._search(allowance - (self.effort.spent - began), until=lambda best: False)

    def _search(self, allowance: int, until: Callable[[Candidate], bool]) -> None:
        self._stop = self.effort.spent + allowance
        while self._unextended and self.effort.spent < self._stop and not until(self.best):
            self._extend(self._unextended.pop())
        while self.effort.spent < self._stop and not until(self.best) and self._has_choices():
            self._step()

    def _has_choices(self) -> bool:
        """With no card, or no food for any, every plan is the same."""
        return bool(self.trials.practice.cards) and self._idle_edits < _MOST_IDLE_EDITS

    def _extend(self, kind: str) -> None:
        if self._has_a_dawn:
            plan = improved(self.best.plan, [kind], self.trials, self.best.trials[0])
            self.best = max(self.best, self._judged(plan, self.best.trials), key=by_rank)
        for plan in extensions(self.best.plan, kind, self.trials):
            self.best = max(self.best, self._judged(plan, self.best.trials), key=by_rank)
        self._follow(self.best)

    def _step(self) -> None:
        current = self._current
        plan = self._editor.edited()
        trial = self.trials.play(plan, current.trials[0])
        self._stuck += 1
        self._idle_edits = self._idle_edits + 1 if trial is current.trials[0] else 0
        if trial is current.trials[0]:  # The change made no difference.
            if len(plan) < len(current.plan):
                self._keep_if_no_worse(plan, trial, 0)
        else:
            self._keep_if_no_worse(plan, trial, self._rng.pick(_SLACK))
        if self._stuck > (_PATIENCE_FOR_HEARTS if self.best.score.hearts_lost and self.best.wins else _STUCK_AFTER):
            self._follow(self._fresh_start())

    def _fresh_start(self) -> Candidate:
        anew = self._a_lineup if self._has_a_dawn else self._a_formation
        ways = (self._an_earlier_start, self._the_best_spelt_out, anew, anew)
        start = self._rng.pick(ways)()
        self.best = max(self.best, start, key=by_rank)
        return start

    def _an_earlier_start(self) -> Candidate:
        return self._rng.pick([self.best, *self._starts[:_RIVALS]])

    def _the_best_spelt_out(self) -> Candidate:
        plan = spelt_out(self.best.trials[0])
        return self._judged(plan, self.best.trials) if len(plan) <= _LONGEST_SPELT_OUT else self.best

    def _a_lineup(self) -> Candidate:
        """Its cards are seen to in another order each time, and so it ends up another plan."""
        cards = self.trials.practice.cards
        kinds = self._rng.sample(cards, len(cards)) * 2
        plan = first_lineup(self.trials.start, self.trials.practice)
        affordable = takewhile(lambda kind: self.effort.spent < self._stop, kinds)
        return self._judged(improved(plan, affordable, self.trials, self._blanks[0]), self._blanks)

    def _a_formation(self) -> Candidate:
        """The best of several, or of as many as the effort allows."""
        tried: list[Candidate] = []
        while not tried or (len(tried) < _FORMATIONS and self.effort.spent < self._stop):
            plan = formation(self.trials.start, self.trials.practice, self._rng)
            tried.append(self._judged(plan, self._blanks))
        return max(tried, key=by_rank)

    def _keep_if_no_worse(self, plan: Plan, first: Trial, slack: float) -> None:
        current = self._current
        floor = (current.score.won, current.score.points - slack)
        if merit_of(first, self.trials) < floor:
            return
        candidate = self._judged(plan, [first, *current.trials[1:]])
        if current.is_sure and candidate.score.merit < floor:
            return
        if candidate.rank > self._record:
            self._record = candidate.rank
            self._stuck = 0
        self.best = max(candidate, self.best, key=by_rank)
        self._go_on_from(candidate)

    def _follow_the_best_start(self) -> None:
        self._starts.sort(key=by_rank, reverse=True)
        self.best = max(self.best, self._starts[0], key=by_rank)
        self._follow(self.best)

    def _follow(self, candidate: Candidate) -> None:
        self._go_on_from(candidate)
        self._record = candidate.rank
        self._stuck = 0

    def _go_on_from(self, candidate: Candidate) -> None:
        self._current = candidate
        self._editor = Editor(candidate.plan, candidate.trials[0], self.trials.practice, self._rng)

    def _judged(self, plan: Plan, likes: list[Trial]) -> Candidate:
        """With one luck after another, for as long as it wins."""
        played: list[tuple[Score, Trial]] = []
        for like in likes:
            trial = self.trials.play(plan, like)
            played.append((score_of(trial, self.trials), trial))
            if not played[-1][0].won:
                break
        played.sort(key=lambda pair: pair[0])
        wins = sum(score.won for score, _ in played)
        return Candidate(plan, [trial for _, trial in played] + likes[len(played) :], wins, played[0][0])
