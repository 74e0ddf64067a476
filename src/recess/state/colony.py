from typing import NotRequired, TypedDict

from recess.state.common import ChallengeState, GameState, TipState


class InsectState(TypedDict):
    id: int
    kind: str
    tunnel: int
    place: int
    """The queen's chamber is -1."""
    armor: int
    full_armor: int
    marks: list[str]
    """Any of container, crowned, impostor and inspired."""
    statuses: dict[str, int]
    """How long each still lasts."""
    stacks: dict[str, int]
    """The statuses that patch it, and how many times over."""
    copies: str | None
    """The title of the kind whose attacks it has as well."""
    resting: dict[str, int | None]
    """For an ability that is not ready: how many more actions it sits out, or None if it is used up."""


class GroundState(TypedDict):
    id: int
    kind: str
    tunnel: int
    place: int


class OwnedState(TypedDict):
    id: int
    kind: str


class CardState(TypedDict):
    kind: str
    cost: int
    left: int | None
    """In a puzzle, how many are still in the hand."""
    ready_in: int
    """Turns until it can be played."""


class WaveState(TypedDict):
    """Bees of one kind that will enter one tunnel at the end of a turn."""

    turn: int
    tunnel: int
    kind: str
    armor: int
    count: int
    place: int


class PlacementState(TypedDict):
    ant: str
    tunnel: int
    place: int


class PromptState(TipState):
    deploy: PlacementState | None


class ColonyState(GameState):
    food: int
    hive: int
    """How many bees are still to come."""
    ants: list[InsectState]
    """In acting order, as are the bees."""
    bees: list[InsectState]
    map: list[str]
    """The letters of the ground as it is now. One that has no letter shows as "?"."""
    ground: list[GroundState]
    """Where it is more than plain earth or water, or has been changed."""
    owned: list[OwnedState]
    """The trash that works in a night by being owned."""
    cards: list[CardState]
    endless: bool
    challenge: ChallengeState | None
    prompt: PromptState | None
    waves: list[WaveState]
    dawn: int | None
    larder: int | None
    breached: bool
    """The queen was reached, or the last heart taken."""
    hearts: NotRequired[int]
    """Only in a level that has them."""
