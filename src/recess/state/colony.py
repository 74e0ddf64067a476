from typing import TypedDict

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


class CardState(TypedDict):
    kind: str
    cost: int
    left: int | None
    """In a puzzle, how many are still in the hand."""


class WaveState(TypedDict):
    """Bees of one kind that will enter one tunnel at the end of a turn."""

    turn: int
    tunnel: int
    kind: str
    armor: int
    count: int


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
    cards: list[CardState]
    endless: bool
    challenge: ChallengeState | None
    prompt: PromptState | None
    waves: list[WaveState]
