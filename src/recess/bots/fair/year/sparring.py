"""Mock nights that are too hard to come through whole, so that every improvement shows."""

from collections.abc import Iterable
from dataclasses import replace

from recess.bots.colony.lineups import first_lineup, improved
from recess.bots.colony.plans import Plan
from recess.bots.colony.practice import Practice
from recess.bots.colony.trials import Effort, Trial, Trials
from recess.bots.fair.year.drills import ARMOR_OF_A_HEART
from recess.components.common.fields import LARGEST
from recess.content.definitions.colony import Colony
from recess.content.twisting import Twister
from recess.game import Game
from recess.state.year import TimetableState, YearState
from recess.worlds.fair.kit import Member
from recess.worlds.fair.year.stages import night_content, night_of
from recess.worlds.fair.year.week import DiaryDay, Gift, SchoolWeek, Timetable

_LONGEST_TRIAL = 3_000
_TOO_EASY = -30
_HEAVIEST = 4
_USUAL_FOOD = 5
"""What a grade is taken to buy, until there is one."""


def week_in(state: YearState, timetable: TimetableState) -> SchoolWeek:
    """As much of it as a night depends on. All of that is shown."""
    food = _USUAL_FOOD if state["diary"][-1]["grade"] is None else state["diary"][-1]["food"]
    gift = Gift(timetable["gift"]["reward"]) if timetable["gift"] else None
    chosen = Timetable(timetable["yard"], timetable["rule"], gift, timetable["gang"], timetable["seed"])
    return SchoolWeek(
        seed=0,
        boss=state["boss"],
        recruits=(),
        trash=(),
        album=(),
        pupil=state["pupil"],
        ants=tuple(Member(ant["kind"], gear=tuple(ant["gear"])) for ant in state["ants"]),
        stash=tuple(state["stash"]),
        stickers=tuple(state["stickers"]),
        diary=(DiaryDay(timetable=chosen, food=food),) * (state["day"] + 1),
    )


class Sparring:
    """One rough plan plays every night, so two results differ only by what the colony has."""

    def __init__(self, twister: Twister, week: SchoolWeek, plan: Plan = (), load: int = 1) -> None:
        """Without a plan, it makes one. `load` is how much harder than the real night its nights are."""
        self._twister = twister
        self._load = load
        self._practice = Practice(self._night(week, 0))
        self._scores: dict[object, float] = {}
        self.plan = plan or self._first_plan(week)

    def worth(self, week: SchoolWeek, nights: int = 2) -> float:
        """In armor that is kept from the queen. The first night is tonight, and the rest have the same kinds of bee."""
        return sum(self._result(week, number) for number in range(nights)) / nights

    def adapted_to(self, week: SchoolWeek, kinds: Iterable[str]) -> "Sparring":
        """For a week in which these cards are new or have other gear, with a plan that makes the best of them."""
        adapted = Sparring(self._twister, week, self.plan, self._load)
        adapted.plan = adapted._improved(week, self.plan, kinds)
        return adapted

    def hard_for(self, week: SchoolWeek) -> "Sparring":
        """A colony that has outgrown these nights gets heavier ones, and a plan that suits its gear."""
        sparring = self
        while sparring._load < _HEAVIEST and sparring.worth(week, nights=1) > _TOO_EASY:
            sparring = Sparring(self._twister, week, sparring.plan, sparring._load + 1)
        return sparring.adapted_to(week, self._practice.cards) if sparring is not self else self

    def _first_plan(self, week: SchoolWeek) -> Plan:
        plan = first_lineup(self._trials(week, 0).start, self._practice)
        return self._improved(week, plan, self._practice.cards)

    def _improved(self, week: SchoolWeek, plan: Plan, kinds: Iterable[str]) -> Plan:
        trials = self._trials(week, 0)
        return improved(plan, kinds, trials, trials.blank(0), _score)

    def _result(self, week: SchoolWeek, number: int) -> float:
        key = (week.ants, tuple(sorted(week.stash)), week.stickers, week.today, number)
        if key not in self._scores:
            self._scores[key] = _score(self._trial(week, number, self.plan))
        return self._scores[key]

    def _trial(self, week: SchoolWeek, number: int, plan: Plan) -> Trial:
        trials = self._trials(week, number)
        return trials.play(plan, trials.blank(0))

    def _trials(self, week: SchoolWeek, number: int) -> Trials:
        return Trials(self._night(week, number), self._practice, Effort(), _LONGEST_TRIAL)

    def _night(self, week: SchoolWeek, number: int) -> Game:
        timetable = replace(week.timetable, seed=week.timetable.seed + number)
        night = _harder(night_of(self._twister, week, timetable), self._load)
        return Game.of_level(night_content(self._twister, week), night, seed=0)


def _harder(night: Colony, load: int) -> Colony:
    """A third more waves for each load, and no number of bees can end the night early."""
    more = (wave for step in range(load) for wave in night.waves[(2 - step) % 3 :: 3])
    return night.changed(waves=(*night.waves, *more), hearts=LARGEST)


def _score(trial: Trial) -> float:
    """Bees that linger count a little, so that there is something to gain even when none gets through."""
    hearts_lost = trial.positions[0].outlook.hearts - trial.end.hearts
    lingering = sum(crowd.armor for position in trial.positions for crowd in position.outlook.crowds)
    return -ARMOR_OF_A_HEART * hearts_lost - trial.end.armor_left() / 2 - lingering / len(trial.positions) / 2
