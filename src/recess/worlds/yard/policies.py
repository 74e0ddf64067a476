"""How a classmate plays, from what anyone in the yard can see. Rivals and the player's bots share these.

Why they cannot deadlock: of all who head for the same goals, the one nearest to a goal has no other on its way.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Self

from recess.content.definitions.grounds import walkways
from recess.engine.board import Board
from recess.engine.luck import Luck
from recess.engine.snapshot import Json

WAIT = "wait"


@dataclass(frozen=True, slots=True)
class Sight:
    board: Board
    place: int
    taken: set[int]
    trash: Collection[int]
    desk: tuple[int, ...]
    awaited: bool
    """The player is graded, or is boxed in by those who stand still."""

    @classmethod
    def of_player(cls, state: Json) -> Self | None:
        """From `Game.state()`; None once the player has left the yard."""
        board, player = walkways(tuple(state["ground"])), state["classmates"][state["seat"]]
        if player["row"] is None:
            return None

        def places(things: list[Json]) -> set[int]:
            return {thing["row"] * board.width + thing["col"] for thing in things if thing["row"] is not None}

        (place,), (teacher,) = places([player]), places([state["teacher"]])
        desk = tuple(row * board.width + col for row, col in state["desk"])
        return cls(board, place, places(state["classmates"]) | {teacher}, places(state["litter"]), desk, False)

    def route(self, goals: Collection[int]) -> list[str] | None:
        """Around the others, and past the teacher's desk unless that is the goal."""
        return self.board.route(self.place, goals, self.taken | {place for place in self.desk if place not in goals})


def nearest(sight: Sight, luck: Luck) -> str:
    route = sight.route(sight.trash)
    return route[0] if route else to_teacher(sight, luck)


def wander(sight: Sight, luck: Luck) -> str:
    if not sight.trash:
        return to_teacher(sight, luck)
    return luck.pick(
        [way for way, place in sight.board.exits[sight.place].items() if place not in sight.taken] or [WAIT]
    )


def still(sight: Sight, luck: Luck) -> str:
    return WAIT if sight.trash and not sight.awaited else to_teacher(sight, luck)


def to_teacher(sight: Sight, luck: Luck) -> str:
    """If someone is in the only way in, queue up behind them."""
    route = sight.route(sight.desk) or sight.board.route(sight.place, sight.desk)
    return route[0] if route and sight.board.exits[sight.place][route[0]] not in sight.taken else WAIT


Policy = Callable[[Sight, Luck], str]
POLICIES: Mapping[str, Policy] = {"nearest": nearest, "random": wander, "still": still}
