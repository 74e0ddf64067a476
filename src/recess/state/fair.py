from typing import Literal, TypedDict

from recess.state.colony import ColonyState
from recess.state.common import GameState, Outcome
from recess.state.mountain import MountainState
from recess.state.yard import YardState

Phase = Literal["morning", "recess", "trailhead", "mountain", "recruiting", "workbench", "night", "fair"]


class MemberState(TypedDict):
    """A kind of ant in the week's colony."""

    kind: str
    depth: int | None
    """Where it was recruited, counted from 0."""
    gear: list[str]
    cost: int
    armor: int


class CrowdState(TypedDict):
    """Bees of one kind and armor."""

    kind: str
    armor: int
    count: int


class TonightState(TypedDict):
    name: str
    description: str
    map: list[str]
    bees: list[CrowdState]


class PageState(TypedDict):
    """One day of the diary."""

    grade: float | None
    best_in_class: bool
    food: int
    kept: list[str]
    depth: int | None
    found_scales: bool | None
    recruit: str | None
    taken: str | None
    """By the Wumpus."""
    nights: list[Outcome]


class AwardState(TypedDict):
    name: str
    remark: str


class FairState(GameState):
    phase: Phase
    day: int
    hearts: int
    food: int
    """For tonight."""
    stash: list[str]
    """The trash that is on no ant."""
    owned: list[str]
    """The stash, and then the gear that is worn."""
    ants: list[MemberState]
    offers: list[list[str]]
    """Today's recruits, by depth."""
    tonight: TonightState
    diary: list[PageState]
    news: str | None
    """What the stage that has just ended means for the week."""
    award: AwardState | None
    stage: "State | None"
    """That of the yard, mountain or colony that is being played."""


def todays_depth(state: FairState) -> int:
    depth = state["diary"][-1]["depth"]
    assert depth is not None, "it is chosen at the trailhead"
    return depth


State = ColonyState | YardState | MountainState | FairState
