"""What belongs to a whole colony."""

from dataclasses import dataclass, field
from typing import NamedTuple

from recess.components.common.component import Changing, Component
from recess.components.common.layers import ANT

# The exits of a place in a tunnel.
INWARD = "inward"
OUTWARD = "outward"

MOST_BEES = 50_000


@dataclass(slots=True)
class Larder(Changing):
    food: int


@dataclass(slots=True)
class Throne(Changing):
    place: int | None = None
    """Where the true queen stands, once there is one."""
    breached: bool = False


@dataclass(slots=True)
class Hearts(Changing):
    """In a level that outlasts a bee in the chamber."""

    left: int
    full: int


class Squad(NamedTuple):
    """Bees of one kind that enter one tunnel together."""

    turn: int
    tunnel: int
    kind: str
    armor: int | None
    """None leaves them the armor of their kind."""
    size: int
    place: int | None = None
    """None is the tunnel's last."""


@dataclass(slots=True)
class Hive(Changing):
    squads: tuple[Squad, ...]
    """In order of entry."""
    sent: int = 0


@dataclass(slots=True)
class EndlessHive(Changing):
    """What the next wave of an endless hive will be drawn from."""

    saved_as = "Onslaught"

    bees: tuple[str, ...]
    every: int
    growth: int
    armor: int
    turn: int
    waves: int = 0


@dataclass(slots=True)
class Hand(Changing):
    """In a puzzle: how many of each ant are still to be had. They cost no food."""

    left: dict[str, int]


@dataclass(slots=True)
class Tally(Changing):
    """What challenges and prompts go by."""

    spent: int = 0
    deploys: int = 0
    losses: int = 0
    this_turn: tuple[str, ...] = ()
    """The kinds deployed."""
    ready_at: dict[str, int] = field(default_factory=dict)
    """For a card that recharges: the turn in which it can be played again."""


@dataclass(slots=True)
class Graveyard(Changing):
    """Who has died, for the abilities that count or raise the fallen."""

    ants: dict[str, int] = field(default_factory=dict)
    """How many of each kind, as for the bees."""
    bees: dict[str, int] = field(default_factory=dict)
    latest: dict[str, str] = field(default_factory=dict)
    """The kind that each side lost last, until it is raised."""

    def of(self, side: str) -> dict[str, int]:
        return self.ants if side == ANT else self.bees


@dataclass(frozen=True, slots=True)
class Belongings(Component):
    """The trash that the colony owns."""

    trash: tuple[str, ...]
