from typing import Literal, NotRequired, TypedDict

from recess.state.common import ChallengeState, GameState, TipState

RoomStatus = Literal["dark", "open", "visited"]
ExpeditionEnding = Literal["scales", "left", "dry", "wumpus"]


class RoomState(TypedDict):
    """A room of a drawn tree or of a generated pyramid."""

    id: int
    """Its index in the list of rooms."""
    parent: int | None
    """The id of the room above it. Null for the root."""
    status: RoomStatus
    """An `open` room can be entered now. A `dark` one lies below a room that is not visited yet."""
    name: str | None
    """As in `enter ROOM NAME`. In a drawn tree, a dark room has none until the hunt is over."""
    touches: NotRequired[list[int]]
    """In a pyramid, the ids of the rooms around it, through rock too."""
    stench: int | None
    """In a pyramid, the Wumpuses in the rooms that it touches. Null until it is visited, and where the hunt ended.

    In a drawn tree, true if it is visited and a Wumpus is just below, and otherwise false.
    """
    echo: NotRequired[int | None]
    """In a pyramid, the number of tunnels from it to the scales. It is null while `stench` is."""
    near_scales: bool
    """It is visited, and the scales are one tunnel away."""
    holds: str | None
    """`scales` or `wumpus`, once the hunt is over. A lost pyramid shows only the Wumpus that was met.

    An expedition that was left shows nothing, and a dead Wumpus is told by `shot` alone.
    """
    finds: NotRequired[list[str]]
    """On an expedition, the id of each `[reward]` that lies in it now, even while it is dark."""
    shot: NotRequired[Literal["hit", "miss"] | None]
    """On an expedition, what an arrow did here. Either way it is safe, but a dead Wumpus still counts in a stench."""
    lit: NotRequired[bool]
    """On an expedition, it showed its clues for free. Its status is `visited`, though it was never entered."""


class HunterState(TypedDict):
    """Who searches the mountain."""

    id: int
    """Events name the hunter by this."""
    kind: str
    """The id of its `[hunter]`."""
    room: int
    """The id of the room that it is in."""


class PyramidState(TypedDict):
    """What is known of a generated mountain from the start."""

    children: int
    """2 if each row has one room more than the row above, and 3 if it has two more."""
    wumpuses: int
    """How many there are, with any that were shot."""
    hoard: NotRequired[str | None]
    """On an expedition, the id of the `[reward]` that a shot Wumpus leaves, if it leaves one."""


class ExpeditionState(TypedDict):
    """What the hunter carries, and how the expedition ended."""

    oil: int
    """Each room that is entered burns 1. Finds can raise it above `full`."""
    full: int
    """The oil at the start."""
    arrows: int
    """Those that are left."""
    bag: list[str]
    """The id of each `[reward]` that was taken, in order, even if it was only oil. A loss empties it."""
    shot: int
    """The Wumpuses killed."""
    rescue: int
    """The hearts that a loss costs in a school year."""
    ending: ExpeditionEnding | None
    """The first two are wins and the others losses. Null until it is over."""


class MountainState(GameState):
    """The state of a mountain. Its `turn` counts the rooms entered, without the root."""

    at: str
    """The name of the room that the hunter is in."""
    visited: list[str]
    """The names of the rooms entered so far, in order, from the root."""
    path: list[str]
    """The names of the rooms from the root to `at`."""
    hunter: HunterState
    """Who searches."""
    rooms: list[RoomState]
    """All of them, row by row from the root."""
    report: list[str]
    """The hunter's report so far, in lines."""
    pyramid: PyramidState | None
    """Null in a drawn tree."""
    expedition: ExpeditionState | None
    """Null unless the level has one."""
    challenge: ChallengeState | None
    """In a pyramid, its `counts["rooms"]` is `[moves so far, par]`. Null in a drawn tree and on an expedition."""
    prompt: TipState | None
    """Null if there is no advice just now."""
