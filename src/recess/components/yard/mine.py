"""No-man's-land: what is buried there, and what everybody has found out about it."""

from dataclasses import dataclass, field

from recess.components.common.component import Changing, Component


@dataclass(frozen=True, slots=True)
class Mine(Component):
    daze: int
    loses: int


@dataclass(slots=True)
class Minefield(Changing):
    saved_as = "Survey"

    suspect: tuple[int, ...]
    """The places that could hold a mine."""
    clues: dict[int, int] = field(default_factory=dict)
    """For each place near those that somebody has stood in, the mines in the eight around it."""
    sprung: list[int] = field(default_factory=list)
