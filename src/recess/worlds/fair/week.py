"""All that a week remembers between its stages. Every part is immutable, so a shallow copy is a clone."""

from dataclasses import dataclass, replace
from typing import Any

from recess.engine.rng import Rng
from recess.state.common import Outcome
from recess.state.fair import Phase


@dataclass(frozen=True)
class Member:
    """A kind of ant in the colony."""

    kind: str
    depth: int | None = None
    """Where it was recruited, counted from 0."""
    gear: tuple[str, ...] = ()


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


@dataclass
class Week:
    seed: int
    """Of the luck that is still to come."""
    hearts: int
    ants: tuple[Member, ...]
    diary: tuple[Page, ...] = (Page(),)
    phase: Phase = "morning"
    stash: tuple[str, ...] = ()
    """The trash that is on no ant."""
    offers: tuple[tuple[str, ...], ...] = ()
    """Today's recruits, by depth."""
    turns: int = 0
    """Of the stages before this one."""
    stage_seed: int = 0
    stage_moves: int = 0

    @property
    def day(self) -> int:
        return len(self.diary) - 1

    @property
    def today(self) -> Page:
        return self.diary[-1]

    def owned(self) -> list[tuple[str, str | None]]:
        """Every piece of trash, with the kind of ant that wears it, if one does."""
        spare = [(item, None) for item in self.stash]
        worn = [(item, member.kind) for member in self.ants for item in member.gear]
        return [*spare, *worn]

    def write(self, **facts: Any) -> None:
        self.diary = (*self.diary[:-1], replace(self.today, **facts))

    def rng(self, purpose: str) -> Rng:
        """By day and purpose, so that all who play a seed get the same yards and mountains, whatever they did."""
        return Rng.stream(self.seed, f"{purpose} of day {self.day}, try {len(self.today.nights)}")
