"""All that a week remembers between its stages. Every part is immutable, so a shallow copy is a clone."""

from dataclasses import dataclass, replace
from typing import Any

from recess.engine.rng import Rng
from recess.state.common import Outcome
from recess.state.fair import Phase
from recess.worlds.fair.week_world import StagedWeek


@dataclass(frozen=True)
class Page:
    """One day of the diary."""

    grade: float | None = None
    best_in_class: bool = False
    food: int = 0
    kept: tuple[str, ...] = ()
    depth: int | None = None
    found_scales: bool | None = None
    recruit: str | None = None
    taken: str | None = None
    """By the Wumpus."""
    nights: tuple[Outcome, ...] = ()


@dataclass(kw_only=True)
class Week(StagedWeek):
    hearts: int
    diary: tuple[Page, ...] = (Page(),)
    phase: Phase = "morning"
    offers: tuple[tuple[str, ...], ...] = ()
    """Today's recruits, by depth."""

    @property
    def day(self) -> int:
        return len(self.diary) - 1

    @property
    def today(self) -> Page:
        return self.diary[-1]

    def write(self, **facts: Any) -> None:
        self.diary = (*self.diary[:-1], replace(self.today, **facts))

    def rng(self, purpose: str) -> Rng:
        """By day and purpose, so that all who play a seed get the same yards and mountains, whatever they did."""
        return Rng.stream(self.seed, f"{purpose} of day {self.day}, try {len(self.today.nights)}")
