"""A school week, made of levels of the other three worlds."""

import time
from typing import Annotated, Any, Self

from pydantic import field_validator, model_validator

from recess.components.common.fields import LARGEST, Flag, Names, Positive, Table, Whole, Written, extra, key, number
from recess.components.common.layers import ANT
from recess.content.definitions.base import Level, Result
from recess.content.definitions.missions import AntId
from recess.content.definitions.years.term import HARDSHIP, TERM
from recess.content.problems import Faults
from recess.state import State, as_week, as_year
from recess.state.common import ChallengeState
from recess.state.year import YearPhase

FIXED_ONLY = (
    "days",
    "depths",
    "ants",
    "recruits",
    "offers",
    "hearts",
    "slots",
    "food-per-grade",
    "prize",
    "toughness",
    "awards",
)
YEAR_ONLY = ("year", "hardships", "swarm", "lessons", "first-yards", "daily", "practice")
_MOST = {"days": 30, "depths": 4, "ants": 100}
_MISSING = "{} is missing or empty; list at least one, or give a term"


class Day(Table):
    """One day of a fair."""

    name: str = key(..., "What it is called.")
    yard: Annotated[str, Names("yard")] = key(..., "Its recess.")
    colony: Annotated[str, Names("colony")] = key(..., "Its night. The ants on offer are the week's own.")


class Depth(Table):
    """A way into the mountain, and the recruits who are found there."""

    mountain: Annotated[str, Names("mountain")] = key(..., "Where to search.")
    cheapest: Whole = key(0, "The least cost of its recruits. If too few are left, those nearest in cost stand in.")
    dearest: Whole = key(LARGEST, "Their greatest cost.")
    armor: Whole = key(0, "Added to a recruit's armor.")
    discount: Whole = key(0, "Taken off a recruit's cost, down to 1.")


class Award(Table):
    """What the judges may give. The first that is earned is given."""

    name: str = key(..., "What it is called.")
    remark: str = key("", "What they say.")
    hearts: Whole = key(0, "The fewest hearts left. A lost week has none.")
    grade: Whole = key(0, "The least sum of the week's grades.")


class Lesson(Table):
    """Advice at one moment of a school year. In a stage it is a [tip](#tip) or a [prompt](#prompt) of that level."""

    day: Whole = key(0, "Counted from 0.")
    phase: YearPhase = key(..., "The part of the day.")
    turn: Whole = key(0, "Of the stage.")
    say: str = key("", "The words.")


class Fair(Level):
    """A week of recesses, mountains and nights that ends in a science fair. With a `term` it is a school year, which
    is drawn from the seed and has only the keys from there on. Without one it is a fixed week."""

    rosters = (("recruits", ANT),)

    days: tuple[Day, ...] = key((), "In order. The last night is played until it is won or no heart is left.")
    depths: tuple[Depth, ...] = key((), "What the player chooses from each afternoon.")
    ants: tuple[AntId, ...] = key((), "The colony at the start.")
    recruits: Annotated[tuple[AntId, ...], Written("roster")] | None = key(
        None, "The ants that can be recruited, joined by those that later mods add. Left out: all."
    )
    closed: Flag = key(False, "Keeps the ants of later mods out.")
    offers: Annotated[int, number(1, 3)] = key(3, "The recruits to choose from.")
    hearts: Annotated[int, number(1, 5)] = key(3, "A lost night costs one.")
    slots: Annotated[int, number(0, 3)] = key(2, "The pieces of gear that one kind of ant can have.")
    food_per_grade: Whole = key(5, "The food for each whole point of the day's grade. It is added to the night's own.")
    prize: Whole = key(2, "More food, for the best grade in the class.")
    toughness: Annotated[int, number(10, 1000)] = key(100, "The armor of every wave, as a percentage.")
    awards: tuple[Award, ...] = key((), "Best first.")
    term: Annotated[str, Names(TERM)] | None = extra(None, "What a school year's week is drawn from.")
    year: Positive | None = extra(None, "Its rung of the ladder. The window opens it once the rung below is won.")
    hardships: tuple[Annotated[str, Names(HARDSHIP)], ...] = extra((), "They hold all week.")
    swarm: Annotated[int, number(10, 1000)] = extra(100, "Each night's budget, as a percentage of the term's.")
    lessons: tuple[Lesson, ...] = extra((), "Advice, in place of the pages of rules.")
    first_yards: tuple[Annotated[str, Names("yard")], ...] = extra(
        (), "For beginners: the first day's timetables have these yards, and no day rule."
    )
    daily: Flag = extra(False, "Unless one is given, its seed is the date, such as 20270104.")
    practice: Flag = extra(False, "Undo is free, and the window lets a bot play. It opens nothing.")

    @property
    def hardship_titles(self) -> tuple[str, ...]:
        return tuple(f"{HARDSHIP}.{id}" for id in self.hardships)

    def own_seed(self) -> int | None:
        return int(time.strftime("%Y%m%d")) if self.daily else None

    def challenge_text(self) -> None:
        return None

    def challenge_in(self, state: State) -> ChallengeState | None:
        return None

    def score_in(self, state: State) -> int:
        judgement = as_year(state)["judgement"] if self.term else None
        return judgement["score"] if judgement else 0

    def result_in(self, state: State) -> Result:
        week = as_week(state)
        days = len(week["diary"])
        grades = sum(page["grade"] or 0 for page in week["diary"])
        figures = {"days": days, "hearts": week["hearts"], "grades": grades}
        if self.term:
            figures["score"] = self.score_in(state)
        return Result(figures, merit=(days, week["hearts"], grades))

    def depth(self, number: int | None) -> Depth | None:
        """An ant that was not recruited has none."""
        return None if number is None else self.depths[number]

    @field_validator("ants")
    @classmethod
    def _once_each(cls, ants: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(dict.fromkeys(ants))

    @model_validator(mode="after")
    def _is_a_week(self) -> Self:
        if self.term:
            return self
        lists: dict[str, Any] = {name: getattr(self, name) for name in _MOST}
        Faults.check(
            ((name,), f"{name} must list 1 to {_MOST[name]}, not {len(items)}" if items else _MISSING.format(name))
            for name, items in lists.items()
            if not 1 <= len(items) <= _MOST[name]
        )
        return self
