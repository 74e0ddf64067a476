"""What happened in a move, in order. Events name things by the ids that `state()` gives them."""

from dataclasses import dataclass


class Event:
    __slots__ = ()


@dataclass(slots=True)
class Appeared(Event):
    """Deployed, come from the hive or, with a `parent`, split off."""

    who: int
    parent: int | None = None


@dataclass(slots=True)
class Moved(Event):
    who: list[int]


@dataclass(slots=True)
class Attacked(Event):
    who: int
    means: str
    targets: list[int]


@dataclass(slots=True)
class Hurt(Event):
    who: int
    damage: int


@dataclass(slots=True)
class Healed(Event):
    who: int
    armor: int


@dataclass(slots=True)
class Affected(Event):
    """Slowed, stunned, frightened or inspired; in the yard, dazed by a mine."""

    who: int
    status: str


@dataclass(slots=True)
class Died(Event):
    who: int
    cause: str


@dataclass(slots=True)
class Removed(Event):
    who: int


@dataclass(frozen=True, slots=True)
class Harvested(Event):
    who: int
    food: int


@dataclass(slots=True)
class Breached(Event):
    """This one got to the queen."""

    who: int


@dataclass(slots=True)
class Found(Event):
    """Trash was picked up and then `pocketed`, `eaten` or `tossed`."""

    who: int
    kind: str
    fate: str
    value: int = 0


@dataclass(slots=True)
class Dropped(Event):
    """An item left a pocket for good: it was `confiscated`, or lost to a `mine`."""

    who: int
    kind: str
    cause: str


@dataclass(slots=True)
class Rang(Event):
    """The bell."""


@dataclass(slots=True)
class Said(Event):
    who: int
    line: str


@dataclass(slots=True)
class Graded(Event):
    who: int


@dataclass(slots=True)
class Ended(Event):
    outcome: str
