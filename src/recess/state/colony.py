from typing import NotRequired, TypedDict

from recess.state.common import ChallengeState, GameState, TipState


class InsectState(TypedDict):
    """An ant or a bee."""

    id: int
    """It stays the same for the insect's life, and events name it by this."""
    kind: str
    """The id of its `[ant]` or `[bee]`."""
    tunnel: int
    """Counted from 0."""
    place: int
    """Counted from 0 at the queen's end. Her chamber is -1."""
    armor: int
    """What is left."""
    full_armor: int
    """What healing can bring it back to."""
    marks: list[str]
    """Any of `container`, `crowned` (the true queen), `impostor` and `inspired`."""
    statuses: dict[str, int]
    """The turns that each still lasts. One that lasts for good starts at 1,000,000."""
    stacks: dict[str, int]
    """The statuses that patch it, and how many times over."""
    copies: str | None
    """The title of the kind whose attacks it has as well, such as `ant.thrower`."""
    resting: dict[str, int | None]
    """For an ability that is not ready: how many more actions it sits out, or null if it is used up."""


class GroundState(TypedDict):
    """The ground of one place."""

    id: int
    """Events name it by this."""
    kind: str
    """The id of its `[ground]`."""
    tunnel: int
    """Counted from 0."""
    place: int
    """Counted from 0 at the queen's end."""


class OwnedState(TypedDict):
    """A piece of trash that has reactions of its own."""

    id: int
    """Events name it by this."""
    kind: str
    """The id of its `[trash]`."""


class CardState(TypedDict):
    """A kind of ant that the level offers."""

    kind: str
    """The id of its `[ant]`, as in `deploy ANT TUNNEL PLACE`."""
    cost: int
    """The food that it takes now. In a puzzle it is 0."""
    left: int | None
    """In a puzzle, how many are still in the hand."""
    ready_in: int
    """Turns until it can be played."""


class WaveState(TypedDict):
    """Bees of one kind that will enter one tunnel at the end of a turn."""

    turn: int
    """They enter on the `end` that is played while the state's `turn` is this."""
    tunnel: int
    """Counted from 0."""
    kind: str
    """The id of their `[bee]`."""
    armor: int
    """Of each."""
    count: int
    """How many."""
    place: int
    """Where they enter, which is usually the tunnel's last."""


class PlacementState(TypedDict):
    """An ant and where to put it."""

    ant: str
    """The id of its `[ant]`."""
    tunnel: int
    """Counted from 0."""
    place: int
    """Counted from 0 at the queen's end."""


class PromptState(TipState):
    """The level's advice for this moment."""

    deploy: PlacementState | None
    """The move that it asks for, if any."""


class ColonyState(GameState):
    """The state of a colony."""

    food: int
    """What there is to spend."""
    hive: int
    """How many bees are still to come, which is all those in `waves`."""
    ants: list[InsectState]
    """In acting order: by tunnel, from the queen's end, and a container before its guest."""
    bees: list[InsectState]
    """Those that have entered, in acting order."""
    map: list[str]
    """The ground as it is now, as `map[tunnel][place]`.

    It is `.` for earth, `~` for water, or a mod's letter, which is `?` if it has none.
    """
    ground: list[GroundState]
    """Where it is more than plain earth or water, or has been changed."""
    owned: list[OwnedState]
    """The trash that works in a night by being owned."""
    cards: list[CardState]
    """The ants on offer, whether or not they can be played now."""
    endless: bool
    """Waves keep coming, and the level cannot be won."""
    challenge: ChallengeState | None
    """Null if the level has none."""
    prompt: PromptState | None
    """Null if there is no advice just now."""
    waves: list[WaveState]
    """Those still to come. An endless level shows only the next few."""
    dawn: int | None
    """The level is won when so many turns are complete. Null if it has no dawn."""
    larder: int | None
    """Food above this is lost at the end of each turn. Null if there is no limit."""
    beaten: dict[str, int]
    """How many bees of each kind have died."""
    income: int
    """Food that comes at the end of each turn, beside what the ants bring in."""
    breached: bool
    """The queen was reached, or the last heart taken."""
    hearts: NotRequired[int]
    """How many are left, in a level that has them."""
    waves_first: NotRequired[bool]
    """True where a turn's bees enter before everybody acts."""
    evict: NotRequired[bool]
    """True where `evict` is a move."""
