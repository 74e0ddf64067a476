from typing import Literal, NotRequired, TypedDict

from recess.state.common import ChallengeState, GameState, TipState

RoomStatus = Literal["dark", "open", "visited"]


class RoomState(TypedDict):
    """Only a pyramid's rooms have `touches` and `echo`."""

    id: int
    """Its index in the list of rooms."""
    parent: int | None
    status: RoomStatus
    name: str | None
    """In a drawn tree, a dark room has none until the hunt is over."""
    touches: NotRequired[list[int]]
    stench: int | None
    """In a drawn tree, true or false. In a pyramid, a count once the room is visited."""
    echo: NotRequired[int | None]
    near_scales: bool
    holds: str | None
    """The scales or a Wumpus, once that is no secret."""


class HunterState(TypedDict):
    id: int
    kind: str
    room: int


class PyramidState(TypedDict):
    children: int
    wumpuses: int


class MountainState(GameState):
    at: str
    visited: list[str]
    path: list[str]
    """From the root to `at`."""
    hunter: HunterState
    rooms: list[RoomState]
    report: list[str]
    pyramid: PyramidState | None
    challenge: ChallengeState | None
    prompt: TipState | None
