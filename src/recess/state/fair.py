from typing import Literal, TypedDict

from recess.state.colony import ColonyState
from recess.state.common import GameState, Outcome
from recess.state.mountain import MountainState
from recess.state.yard import YardState

StageState = ColonyState | YardState | MountainState
Phase = Literal["morning", "recess", "trailhead", "mountain", "recruiting", "workbench", "night", "fair"]


class MemberState(TypedDict):
    """A kind of ant in the week's colony."""

    kind: str
    """The id of its `[ant]`."""
    depth: int | None
    """Where it was recruited, counted from 0. Null if it was there from the start."""
    gear: list[str]
    """The ids of the trash that is fitted to it."""
    cost: int
    """With its gear and what its depth gives."""
    armor: int
    """With its gear and what its depth gives."""


class CrowdState(TypedDict):
    """Bees of one kind and armor."""

    kind: str
    """The id of their `[bee]`."""
    armor: int
    """Of each."""
    count: int
    """How many, over the whole night."""


class TonightState(TypedDict):
    """The colony that ends the day."""

    name: str
    """Of its level."""
    description: str
    """Of its level."""
    map: list[str]
    """Its ground, as in a colony's state."""
    bees: list[CrowdState]
    """All that will come."""


class PageState(TypedDict):
    """One day of the diary."""

    grade: float | None
    """At recess. Null until that is over."""
    best_in_class: bool
    """No rival had a higher grade."""
    food: int
    """What the grade and the prize add to the night's food."""
    kept: list[str]
    """The ids of the trash that was handed in or eaten."""
    depth: int | None
    """The one that was chosen, counted from 0. Null until then."""
    found_scales: bool | None
    """Null until the hunt is over."""
    recruit: str | None
    """The id of the ant that joined, if one did."""
    taken: str | None
    """The id of the trash that the Wumpus took, if it did."""
    nights: list[Outcome]
    """How each try at the night ended. Only the last day can have several."""


class AwardState(TypedDict):
    """What the judges give."""

    name: str
    """What it is called."""
    remark: str
    """What they say."""


class FairState(GameState):
    """The state of a Science Fair. Its `turn` counts those of all stages so far."""

    phase: Phase
    """The part of the day. `recess`, `mountain` and `night` have a `stage`, and `fair` is the end."""
    day: int
    """Counted from 0."""
    hearts: int
    """How many are left. A lost night costs one."""
    food: int
    """For tonight. During recess it includes what the grade so far would add."""
    stash: list[str]
    """The ids of the trash that is on no ant."""
    owned: list[str]
    """The stash, and then the gear that is worn."""
    ants: list[MemberState]
    """The kinds that can be deployed at night."""
    offers: list[list[str]]
    """The ids of today's recruits, by depth. Empty except in `trailhead`, `mountain` and `recruiting`."""
    tonight: TonightState
    """What to prepare for."""
    diary: list[PageState]
    """A page for each day so far, today's last."""
    news: str | None
    """What the stage that has just ended means for the week."""
    award: AwardState | None
    """Null until the week is over, or if none was earned."""
    stage: StageState | None
    """That of the yard, mountain or colony that is being played or has just ended. Null between stages."""


def todays_depth(state: FairState) -> int:
    depth = state["diary"][-1]["depth"]
    assert depth is not None, "it is chosen at the trailhead"
    return depth
