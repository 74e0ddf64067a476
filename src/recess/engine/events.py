"""What happened in a move, in order. Events name things by the ids that `state()` gives them."""

from dataclasses import dataclass, field


class Event:
    __slots__ = ()


@dataclass(slots=True)
class Appeared(Event):
    """Deployed, come from the hive or, with a `parent`, split off or spawned.

    The rest describes it as it came in, for it may be gone before the move is over. Two events are equal without that.
    """

    who: int
    parent: int | None = None
    side: str = field(default="", compare=False)
    kind: str = field(default="", compare=False)
    tunnel: int = field(default=0, compare=False)
    place: int = field(default=0, compare=False)
    armor: int = field(default=0, compare=False)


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
    """Given a status, or inspired; in the yard, dazed by a mine."""

    who: int
    status: str


@dataclass(slots=True)
class Died(Event):
    who: int
    cause: str


@dataclass(slots=True)
class Removed(Event):
    """Gone without a death: taken off, replaced, spent, or flown out of the tunnels."""

    who: int


@dataclass(frozen=True, slots=True)
class Harvested(Event):
    """Food that is stolen or paid is negative."""

    who: int
    food: int


@dataclass(slots=True)
class Breached(Event):
    """This one got to the queen."""

    who: int


@dataclass(slots=True)
class Played(Event):
    """A trick. It is never on the board, so `state()` does not have it."""

    who: int
    kind: str
    tunnel: int
    place: int


@dataclass(slots=True)
class Tried(Event):
    """Luck has decided whether an ability with a `chance` works."""

    who: int
    ability: str
    worked: bool


@dataclass(slots=True)
class Cured(Event):
    who: int
    status: str


@dataclass(slots=True)
class Pushed(Event):
    who: int
    tunnel: int
    place: int


@dataclass(slots=True)
class Became(Event):
    """Another kind of its own side. One who changes sides is `Removed`, and the `parent` of one who `Appeared`."""

    who: int
    kind: str


@dataclass(slots=True)
class Revived(Event):
    """It has `Died` in this same move, and is back in its place."""

    who: int


@dataclass(slots=True)
class GroundChanged(Event):
    tunnel: int
    place: int
    kind: str


@dataclass(slots=True)
class HeartsChanged(Event):
    who: int
    hearts: int
    """Gained; negative if lost."""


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
