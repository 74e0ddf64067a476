"""All that a school week remembers between its stages. Every part is immutable, so a shallow copy is a clone."""

from dataclasses import dataclass, replace
from typing import Any

from recess.content.definitions.fair import Fair
from recess.content.definitions.years.term import DAY_RULE, PUPIL, STICKER, Term
from recess.content.twisting import Twister, Twists
from recess.engine.rng import Rng
from recess.state.common import Outcome
from recess.state.year import YearPhase
from recess.worlds.fair.week_world import StagedWeek


@dataclass(frozen=True)
class Gift:
    """A reward, with its draws made."""

    reward: str
    trash: tuple[str, ...] = ()
    stickers: tuple[str, ...] = ()
    ants: tuple[str, ...] = ()


@dataclass(frozen=True)
class Timetable:
    yard: str
    rule: str | None
    gift: Gift | None
    gang: str
    seed: int
    """Of tonight's board and waves, which are shown from the morning on."""


@dataclass(frozen=True)
class Shop:
    trash: tuple[str, ...] = ()
    stickers: tuple[str, ...] = ()
    restocks: int = 0
    """This evening's."""


@dataclass(frozen=True)
class DiaryDay:
    """One day of the diary."""

    timetable: Timetable | None = None
    grade: float | None = None
    best_in_class: bool = False
    food: int = 0
    kept: tuple[str, ...] = ()
    ending: str | None = None
    """Of the expedition."""
    wumpuses: int = 0
    recruit: str | None = None
    night: Outcome | None = None
    hearts_lost: int = 0
    bees: int = 0
    bosses: int = 0


@dataclass(kw_only=True)
class SchoolWeek(StagedWeek):
    boss: str | None
    recruits: tuple[str, ...]
    """The part of the term's that this week uses, as with the next two."""
    trash: tuple[str, ...]
    album: tuple[str, ...]
    """Of stickers."""
    phase: YearPhase = "enrolment"
    pupil: str | None = None
    hearts_lost: int = 0
    money: int = 0
    stickers: tuple[str, ...] = ()
    diary: tuple[DiaryDay, ...] = (DiaryDay(),)
    timetables: tuple[Timetable, ...] = ()
    offers: tuple[str, ...] = ()
    shop: Shop = Shop()
    news: str | None = None
    undoable: int = 0
    """The moves since something hidden was last shown."""

    @property
    def day(self) -> int:
        return len(self.diary) - 1

    @property
    def today(self) -> DiaryDay:
        return self.diary[-1]

    @property
    def timetable(self) -> Timetable:
        assert self.today.timetable, "it is chosen in the morning"
        return self.today.timetable

    def hearts(self, term: Term) -> int:
        """A twist that lowers the term's hearts never takes the last."""
        return 0 if self.today.night == "lost" else max(1, term.hearts - self.hearts_lost)

    def twists(self, level: Fair, timetable: Timetable | None = None) -> Twists:
        """With this timetable's rule, or else with today's."""
        timetable = timetable or self.today.timetable
        titles = list(level.hardship_titles)
        if self.pupil:
            titles.append(f"{PUPIL}.{self.pupil}")
        if timetable and timetable.rule:
            titles.append(f"{DAY_RULE}.{timetable.rule}")
        return (*titles, *(f"{STICKER}.{id}" for id in self.stickers))

    def term(self, twister: Twister) -> Term:
        """As today's twists leave it."""
        return twister.term(self.twists(twister.level))

    def write(self, **facts: Any) -> None:
        self.diary = (*self.diary[:-1], replace(self.today, **facts))

    def rng(self, purpose: str) -> Rng:
        """By day and purpose, so that all who play a seed are offered much the same, whatever they did."""
        return Rng.stream(self.seed, f"{purpose} of day {self.day}")
