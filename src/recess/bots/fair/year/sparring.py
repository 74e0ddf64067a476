"""Mock nights that are too hard to come through whole, so that every improvement shows."""

from dataclasses import replace
from statistics import fmean

from recess.bots.colony.lineups import first_lineup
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

_NIGHTS = 2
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
    """For one day. Each colony plays its first lineup, as a plan that was fitted to one would flatter it."""

    def __init__(self, twister: Twister, week: SchoolWeek) -> None:
        """Its nights are made heavier until they are hard for this colony."""
        self._twister = twister
        self._worths: dict[object, float] = {}
        self._load = 1
        while self._load < _HEAVIEST and self.worth(week) > _TOO_EASY:
            self._load += 1

    def worth(self, week: SchoolWeek) -> float:
        """In armor that is kept from the queen. The first night is tonight, and the rest have the same kinds of bee."""
        key = (week.ants, tuple(sorted(week.stash)), week.stickers, week.today, self._load)
        if key not in self._worths:
            nights = [self._night(week, number) for number in range(_NIGHTS)]
            practice = Practice(nights[0])
            self._worths[key] = fmean(_score(_played(night, practice)) for night in nights)
        return self._worths[key]

    def _night(self, week: SchoolWeek, number: int) -> Game:
        timetable = replace(week.timetable, seed=week.timetable.seed + number)
        night = _harder(night_of(self._twister, week, timetable), self._load)
        return Game.of_level(night_content(self._twister, week), night, seed=0)


def _played(night: Game, practice: Practice) -> Trial:
    trials = Trials(night, practice, Effort(), _LONGEST_TRIAL)
    return trials.play(first_lineup(trials.start, practice), trials.blank(0))


def _harder(night: Colony, load: int) -> Colony:
    """A third more waves for each load, and no number of bees can end the night early."""
    more = (wave for step in range(load) for wave in night.waves[(2 - step) % 3 :: 3])
    return night.changed(waves=(*night.waves, *more), hearts=LARGEST)


def _score(trial: Trial) -> float:
    """Bees that linger count a little, so that there is something to gain even when none gets through."""
    hearts_lost = trial.positions[0].outlook.hearts - trial.end.hearts
    lingering = sum(crowd.armor for position in trial.positions for crowd in position.outlook.crowds)
    return -ARMOR_OF_A_HEART * hearts_lost - trial.end.armor_left() / 2 - lingering / len(trial.positions) / 2
