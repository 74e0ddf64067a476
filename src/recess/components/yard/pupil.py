"""What makes a classmate, and what makes a teacher."""

from dataclasses import dataclass

from recess.components.common.component import Changing, Component

STEP = 100
"""The energy that a step costs, and so the speed of one step a round."""


@dataclass(slots=True)
class Intelligence(Changing):
    saved_as = "Wits"

    iq: int


@dataclass(slots=True)
class Pace(Changing):
    speed: int = STEP
    energy: int = STEP


@dataclass(frozen=True, slots=True)
class Seat(Component):
    """A place in the order of play, and the bot that fills it when no person does."""

    number: int
    bot: str


@dataclass(frozen=True, slots=True)
class Choosy(Component):
    """With full pockets they leave trash lying, and may swap for it."""


@dataclass(slots=True)
class TurnOrder(Changing):
    """Whose step it is."""

    saved_as = "Rota"

    seat: int = 0


@dataclass(frozen=True, slots=True)
class Grade(Component):
    """A fraction, kept exact so that ties are ties."""

    worth: int
    iq: int
    late: bool = False
    """Then it counts half."""


@dataclass(frozen=True, slots=True)
class Desk(Component):
    """A teacher has one: the places from which a project can be handed in."""

    saved_as = "Grades"

    desk: tuple[int, ...]
