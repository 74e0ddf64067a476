"""What a hunter carries on an expedition, and what there is to bring back."""

from dataclasses import dataclass, field

from recess.components.common.component import Changing, Component


@dataclass(slots=True)
class Lantern(Changing):
    oil: int
    lit: list[int] = field(default_factory=list)
    """The rooms that it has shown for free. The hunter has not been in them."""


@dataclass(slots=True)
class Quiver(Changing):
    arrows: int
    targets: list[int] = field(default_factory=list)
    """The rooms that were shot at."""


@dataclass(slots=True)
class Bag(Changing):
    rewards: list[str] = field(default_factory=list)
    """Their ids, oldest first."""


@dataclass(frozen=True, slots=True)
class Find(Component):
    """Whoever enters its room takes it."""

    reward: str
    oil: int


@dataclass(frozen=True, slots=True)
class Hoard(Component):
    """What a Wumpus leaves when it is shot."""

    find: Find


@dataclass(frozen=True, slots=True)
class Carcass(Component):
    """A Wumpus that was shot. It is harmless, and smells no better."""
