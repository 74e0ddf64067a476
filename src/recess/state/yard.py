from typing import NotRequired, TypedDict

from recess.state.common import ChallengeState, GameState, TipState

RowAndCol = list[int]
SWAP = "swap"


class ItemState(TypedDict):
    """A piece of trash in a pocket."""

    kind: str
    """The id of its `[trash]`."""
    name: str
    """What players see."""
    value: int
    """What it is worth among the others, as they are now."""
    bonus: NotRequired[int]
    """How much of that is its bonus, unless none is."""
    concealed: NotRequired[bool]
    """Only on one that cannot be confiscated."""


class ClassmateState(TypedDict):
    """The player or a rival."""

    id: int
    """Events name them by this. Each leg gives new ids."""
    kind: str
    """The id of their `[classmate]`."""
    row: int | None
    """Counted from 0 in the north. Null once they have handed in and left."""
    col: int | None
    """Counted from 0 in the west. Null once they have handed in and left."""
    name: str
    """What players see."""
    iq: int
    """As it is now, with what they have eaten and carry. The grade is `worth` divided by it."""
    speed: int
    """Steps in a hundred rounds, as it is now."""
    capacity: int
    """How many items their pockets hold."""
    pockets: list[ItemState]
    """What they carry, or have handed in."""
    worth: int
    """Of their pockets."""
    projected: float
    """The grade that handing in now would get."""
    grade: float | None
    """For this leg. Null until they have handed in."""
    late: bool
    """The bell has rung on them, so this leg's grade is halved."""
    legs: list[float]
    """The grade of each leg so far. For this one it is `projected`."""
    total: float
    """The sum of `legs`. The highest wins."""
    steps_left: int | None
    """How many more steps can end before the bell. Null without a bell, and once they have handed in."""
    keen: bool
    """They go for the trash, as a person does and most bots."""
    heading: list[RowAndCol]
    """The `[row, col]` cells of a keen built-in rival's route, in a revealed yard. Otherwise empty."""
    winner: bool
    """The game is over, and nobody has a higher `total`."""


class TeacherState(TypedDict):
    """Who grades the projects."""

    id: int
    """Events name the teacher by this."""
    kind: str
    """The id of their `[teacher]`."""
    row: int
    """Counted from 0 in the north."""
    col: int
    """Counted from 0 in the west."""
    name: str
    """What players see."""
    home: RowAndCol
    """The `[row, col]` at which projects are taken, even while the teacher is on patrol."""
    beat: list[RowAndCol]
    """The `[row, col]` cells of the patrol, in order. Empty without one."""
    watched: list[RowAndCol]
    """The `[row, col]` cells in which an item would be confiscated at the end of this round."""


class SwapState(TypedDict):
    """What would come of giving up one item for a piece on the ground."""

    pocket: int
    """The `N` of the move `swap N`, and an index into `pockets`."""
    worth: int
    """Of the pockets afterwards."""
    iq: int
    """Afterwards, with what is carried then."""


class LitterState(TypedDict):
    """A piece of trash on the ground. A heap has no kind, and none of the keys after `col`."""

    id: int
    """It stays the same while the piece lies there."""
    kind: str | None
    """The id of its `[trash]`. Null for a heap, which is drawn when somebody steps on it."""
    row: int
    """Counted from 0 in the north."""
    col: int
    """Counted from 0 in the west."""
    value: NotRequired[int]
    """With the lesson's factor and that of rich trash, and without bonuses."""
    iq: NotRequired[int]
    """What eating or carrying it adds to IQ."""
    eaten: NotRequired[bool]
    """It is eaten on the spot, and takes no pocket."""
    bonus: NotRequired[int]
    """What bonuses, its own and those in the pockets, would add to its value for the one whose step it is, if any."""
    swaps: NotRequired[list[SwapState]]
    """Only on a piece that the one whose step it is would leave lying: the swaps that they could make on it."""


class LegState(TypedDict):
    """One play of the yard, of the several whose grades are added."""

    number: int
    """Counted from 1."""
    of: int
    """How many the level has."""
    over: bool
    """It has ended and another follows. The only move is `wait`, which begins that."""
    began: int
    """The `turn` on which it did."""


class BellState(TypedDict):
    """A project that is handed in after the bell counts half."""

    left: int
    """Rounds until it rings. It goes below 0 afterwards."""
    of: int
    """Rounds from the start of a leg to the bell."""


class LessonState(TypedDict):
    """The subject of the day."""

    subject: str
    """The id of the `[subject]`."""
    factor: int
    """Its trash is worth so many times as much."""


class MinefieldState(TypedDict):
    """What is known of the mines."""

    suspect: list[RowAndCol]
    """The `[row, col]` cells that could hold one at the start. Clues do not shorten the list."""
    clues: list[list[int]]
    """Those found so far. Each is `[row, col, mines in the eight cells around it]`."""
    sprung: list[RowAndCol]
    """The `[row, col]` cells in which one has gone off. It is still there."""


class YardState(GameState):
    """The state of a yard. Its `turn` counts the rounds of all legs so far."""

    grid: list[str]
    """As `grid[row][col]`: the `ground`, with `C` for a classmate, `H` for the teacher and `T` for trash."""
    trash: int
    """How many pieces are left."""
    classmates: list[ClassmateState]
    """By seat. The first is the player."""
    winners: list[str]
    """The names of those with the highest `total`. Empty until the game is over."""
    seat: int
    """Whose step it is, as an index into `classmates`."""
    players: int
    """How many of the first classmates are steered by moves. The others step by themselves."""
    ground: list[str]
    """As `ground[row][col]`: `.` outside, `S` school, `D` door and `:` no-man's-land.

    Nobody passes `#` hedge, `^` tree, `%` boulder, `=` crate or `+` fence.
    """
    teacher: TeacherState
    """Who grades them."""
    desk: list[RowAndCol]
    """The `[row, col]` cells to hand in from."""
    litter: list[LitterState]
    """The trash that is left."""
    swaps: bool
    """A player with full pockets leaves trash lying, and may swap for it."""
    leg: LegState
    """The one being played."""
    bell: BellState | None
    """Null if the level has none."""
    lesson: LessonState | None
    """Null unless the teacher favours a subject."""
    minefield: MinefieldState | None
    """Null if the level has no mines."""
    challenge: ChallengeState | None
    """The first classmate's. Null if the level has none."""
    prompt: TipState | None
    """Null if there is no advice just now."""


def swap_move(pocket: int) -> str:
    return f"{SWAP} {pocket}"


def player_in(state: YardState) -> ClassmateState:
    """The one whose step it is."""
    return state["classmates"][state["seat"]]


def underfoot(state: YardState) -> LitterState | None:
    """The piece on which the one whose step it is stands."""
    player = player_in(state)
    return next(
        (each for each in state["litter"] if (each["row"], each["col"]) == (player["row"], player["col"])), None
    )
