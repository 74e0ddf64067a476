from typing import NotRequired, TypedDict

from recess.state.common import ChallengeState, GameState, TipState

RowAndCol = list[int]


class ItemState(TypedDict):
    """A piece of trash in a pocket."""

    kind: str
    name: str
    value: int
    """What it is worth among the others, as they are now."""
    bonus: NotRequired[int]
    """How much of that is its bonus, unless none is."""
    concealed: NotRequired[bool]
    """Only on one that cannot be confiscated."""


class ClassmateState(TypedDict):
    id: int
    kind: str
    row: int | None
    """None, as is the column, once they have handed in and left."""
    col: int | None
    name: str
    iq: int
    speed: int
    capacity: int
    pockets: list[ItemState]
    worth: int
    projected: float
    """The grade that handing in now would get."""
    grade: float | None
    late: bool
    legs: list[float]
    """The grade of each leg, this one too."""
    total: float
    steps_left: int | None
    """Until the bell, if there is one."""
    keen: bool
    """They go for the trash, as a person does and most bots."""
    heading: list[RowAndCol]
    winner: bool


class TeacherState(TypedDict):
    id: int
    kind: str
    row: int
    col: int
    name: str
    home: RowAndCol
    beat: list[RowAndCol]
    """The cells of the patrol."""
    watched: list[RowAndCol]
    """Where an item would be confiscated at the end of this round."""


class LitterState(TypedDict):
    """A piece of trash on the ground. A heap has no kind, and none of the keys after `col`."""

    id: int
    kind: str | None
    row: int
    col: int
    value: NotRequired[int]
    iq: NotRequired[int]
    eaten: NotRequired[bool]
    bonus: NotRequired[int]
    """What bonuses, its own and those in the pockets, would add to its value for the one whose step it is, if any."""


class LegState(TypedDict):
    number: int
    of: int
    over: bool
    began: int


class BellState(TypedDict):
    left: int
    of: int


class LessonState(TypedDict):
    """The subject of the day."""

    subject: str
    factor: int


class MinefieldState(TypedDict):
    suspect: list[RowAndCol]
    clues: list[list[int]]
    """Each is `[row, col, mines around it]`."""
    sprung: list[RowAndCol]


class YardState(GameState):
    grid: list[str]
    trash: int
    """How many pieces are left."""
    classmates: list[ClassmateState]
    """By seat."""
    winners: list[str]
    seat: int
    """Whose step it is."""
    players: int
    ground: list[str]
    teacher: TeacherState
    desk: list[RowAndCol]
    """The cells to hand in from."""
    litter: list[LitterState]
    leg: LegState
    bell: BellState | None
    lesson: LessonState | None
    minefield: MinefieldState | None
    challenge: ChallengeState | None
    prompt: TipState | None
