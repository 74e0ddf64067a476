"""Classmates, teachers and hunters."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator

from recess.components.blocks_path import BlocksPath
from recess.components.common.component import Component
from recess.components.common.fields import Positive, Whole, Written, extra, key, number
from recess.components.common.layers import TEACHER
from recess.components.mountain.hunt import Trail
from recess.components.pockets import Pockets
from recess.components.yard.pupil import Pace
from recess.components.yard.talks import LINE, Announces, Talks
from recess.content.definitions.things import Thing, with_traits


def _as_range(iq: Any) -> Any:
    if isinstance(iq, list | tuple) and len(iq) != 2:
        raise ValueError("must be one number, or [low, high]")
    return iq if isinstance(iq, list | tuple) else (iq, iq)


def _low_first(iq: tuple[int, int]) -> tuple[int, int]:
    if iq[0] > iq[1]:
        raise ValueError(f"must give the lower number first: [{iq[1]}, {iq[0]}]")
    return iq


Range = Annotated[tuple[Positive, Positive], BeforeValidator(_as_range), AfterValidator(_low_first), Written("range")]


YardBot = Literal["nearest", "random", "still", "value", "planner"]


class Classmate(Thing):
    """Someone who scavenges the yard. The first one that a level lists is the player."""

    usual_body = "ralph"

    iq: Range = key((50, 70), "A number, or `[low, high]` to draw one. The grade is the pockets' worth divided by it.")
    pockets: Whole = key(10, "How many items it can carry.")
    speed: Annotated[int, number(25, 400)] = key(100, "Steps in a hundred rounds.")
    bot: YardBot = key("nearest", "How it plays when no person steers it.")
    says: tuple[str, ...] = key((), "Lines that it says in turn, one for each item that it pockets.")
    announces: str = extra(
        LINE,
        "What it says instead in a yard with `speech`. `{line}` is a random one of `says`, and `{item}` in either is"
        " the item's name.",
    )

    def components(self, *, speech: bool = False) -> list[Component]:
        components: list[Component] = [Pockets(self.pockets), Pace(self.speed), BlocksPath()]
        if self.says or speech:
            components.append(Talks(self.says))
        if speech:
            components.append(Announces(self.announces))
        return components


class Teacher(Thing):
    """Who grades the projects."""

    usual_body = "hoover"

    says: tuple[str, ...] = key(
        (), "Lines that it says in turn, one for each item that it confiscates. With `speech`, `{item}` is its name."
    )

    def components(self) -> list[Component]:
        components: list[Component] = [BlocksPath(), *self.traits]
        if self.says:
            components.append(Talks(self.says))
        return components


TeacherWithTraits = with_traits(Teacher, TEACHER)


class Hunter(Thing):
    """A way to search a mountain. Its id is also the name of a bot."""

    usual_body = "hunter"

    searches: Literal["depth-first", "breadth-first", "random", "logic"] = key(
        "depth-first", "Which open room it enters next. Only `logic` reads the clues."
    )

    def components(self) -> list[Component]:
        return [Trail()]
