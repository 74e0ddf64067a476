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
    """The new insect."""
    parent: int | None = None
    """Who split, spawned it or changed sides. Null if it was deployed or came from the hive."""
    side: str = field(default="", compare=False)
    """`ant` or `bee`."""
    kind: str = field(default="", compare=False)
    """The id of its `[ant]` or `[bee]`."""
    tunnel: int = field(default=0, compare=False)
    """Where it came in."""
    place: int = field(default=0, compare=False)
    """Where it came in."""
    armor: int = field(default=0, compare=False)
    """What it came in with."""


@dataclass(slots=True)
class Moved(Event):
    """A step or a flight to the next place, or the hunter's way into a room. The state says where to."""

    who: list[int]
    """The bees, classmate, teacher or hunter that moved, in order."""


@dataclass(slots=True)
class Attacked(Event):
    """An attack, a bite or a reaction begins. What it does follows as other events."""

    who: int
    """The attacker."""
    means: str
    """`leaves`, `strikes`, `stings`, `eating`, `explosions` or `reactions`."""
    targets: list[int]
    """Whom it is aimed at. Splashes and jumps can hurt others too."""


@dataclass(slots=True)
class Hurt(Event):
    """An insect lost armor."""

    who: int
    """The victim."""
    damage: int
    """After all modifiers. It can be more than the armor that was left."""


@dataclass(slots=True)
class Healed(Event):
    """An insect got armor back."""

    who: int
    """The patient."""
    armor: int
    """How much."""


@dataclass(slots=True)
class Affected(Event):
    """Given a status, or inspired; in the yard, dazed by a mine or resting after a confiscation."""

    who: int
    """The insect, classmate or teacher."""
    status: str
    """The id of a `[status]`, or `inspired`. In the yard, `dazed`, or `paperwork` while a teacher rests."""


@dataclass(slots=True)
class Died(Event):
    """An insect is dead."""

    who: int
    """The insect."""
    cause: str
    """The `means` of the attack, `water` or `impostor`."""


@dataclass(slots=True)
class Removed(Event):
    """Gone without a death: taken off, replaced, spent, or flown out of the tunnels."""

    who: int
    """The insect."""


@dataclass(frozen=True, slots=True)
class Harvested(Event):
    """The colony's food changed, other than by a deploy's cost or the larder's limit."""

    who: int
    """Whose ability did it."""
    food: int
    """Gained; negative if it was stolen or paid."""


@dataclass(slots=True)
class Breached(Event):
    """A bee got to the queen. That costs a heart, or the game."""

    who: int
    """The bee."""


@dataclass(slots=True)
class Played(Event):
    """A trick. It is never on the board, so `state()` does not have it."""

    who: int
    """The id that later events give it."""
    kind: str
    """The id of its `[ant]`."""
    tunnel: int
    """Where it was played."""
    place: int
    """Where it was played."""


@dataclass(slots=True)
class Tried(Event):
    """Luck has decided whether an ability with a `chance` works."""

    who: int
    """Whose ability it is."""
    ability: str
    """Its name."""
    worked: bool
    """Whether it did."""


@dataclass(slots=True)
class Cured(Event):
    """A status was taken off before its time."""

    who: int
    """The insect."""
    status: str
    """The id of the `[status]`."""


@dataclass(slots=True)
class Pushed(Event):
    """An effect moved an insect."""

    who: int
    """The insect."""
    tunnel: int
    """Where it is now."""
    place: int
    """Where it is now."""


@dataclass(slots=True)
class Became(Event):
    """Another kind of its own side. One who changes sides is `Removed`, and the `parent` of one who `Appeared`."""

    who: int
    """The insect, which keeps its id."""
    kind: str
    """The id of its new `[ant]` or `[bee]`."""


@dataclass(slots=True)
class Revived(Event):
    """It has `Died` in this same move, and is back in its place."""

    who: int
    """The insect."""


@dataclass(slots=True)
class GroundChanged(Event):
    """A place has other ground now."""

    tunnel: int
    """Where."""
    place: int
    """Where."""
    kind: str
    """The id of the new `[ground]`."""


@dataclass(slots=True)
class HeartsChanged(Event):
    """The colony gained or lost hearts."""

    who: int
    """Who caused it."""
    hearts: int
    """Gained; negative if lost."""


@dataclass(slots=True)
class Found(Event):
    """Somebody came upon trash."""

    who: int
    """The classmate."""
    kind: str
    """The id of the `[trash]`."""
    fate: str
    """`pocketed`, `eaten`, `tossed` or, in a yard with `swaps`, `left`."""
    value: int = 0
    """What it is worth, with its own bonus if it was pocketed."""


@dataclass(slots=True)
class Swapped(Event):
    """A player put an item down, and pocketed the piece that lay there."""

    who: int
    """The classmate."""
    pocket: int
    """Counted from 0."""
    kind: str
    """The id of the `[trash]` that is in the pocket now."""
    value: int
    """What that is worth, with its own bonus."""
    left: str
    """The id of the `[trash]` that is on the ground now."""


@dataclass(slots=True)
class Dropped(Event):
    """An item was taken from a pocket for good."""

    who: int
    """The classmate."""
    kind: str
    """The id of the `[trash]`."""
    cause: str
    """`confiscated` or `mine`."""


@dataclass(slots=True)
class Rang(Event):
    """The yard's bell rang."""


@dataclass(slots=True)
class Said(Event):
    """Somebody in the yard spoke."""

    who: int
    """The classmate or the teacher."""
    line: str
    """What they said."""


@dataclass(slots=True)
class Graded(Event):
    """A classmate handed in and left the yard."""

    who: int
    """The classmate."""


@dataclass(slots=True)
class Bagged(Event):
    """On an expedition, a find was taken."""

    room: int
    """Where it lay."""
    kind: str
    """The id of the `[reward]`."""


@dataclass(slots=True)
class Lit(Event):
    """On an expedition, rooms showed their clues for free."""

    rooms: list[int]
    """From the top down."""


@dataclass(slots=True)
class Shot(Event):
    """On an expedition, an arrow was spent."""

    room: int
    """What it was shot at."""
    hit: bool
    """Whether it killed a Wumpus."""


@dataclass(slots=True)
class Ended(Event):
    """The game is over. In a fair it is sent for the week, and not for a stage."""

    outcome: str
    """`won` or `lost`."""
