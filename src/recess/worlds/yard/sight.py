"""What a classmate can see, and the ways through it. Anybody in the yard sees the same."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import NamedTuple

from recess.content.definitions.yard_ground import walkways
from recess.engine.board import Board, around

WAIT = "wait"
FAR = 1_000_000


class Appraisal(NamedTuple):
    """What picking something up would do."""

    value: float
    iq: int = 0
    eaten: bool = False
    wrapper: float = 0
    """What a snack counts for though it is eaten, as in a week, where it leaves its gear."""


SURPRISE = Appraisal(7)
"""A heap is taken for a middling item."""


@dataclass(frozen=True)
class Sight:
    ground: tuple[str, ...]
    place: int
    taken: set[int]
    trash: Collection[int]
    appraise: Callable[[int], Appraisal]
    desk: tuple[int, ...]
    pockets: Sequence[float]
    """The values of what is in them."""
    capacity: int
    iq: int
    steps_left: int | None
    """Until the bell, if there is one."""
    rivals: Sequence[int] = ()
    """Where those stand who are after the trash too."""
    awaited: bool = False
    """For one who stands still: nobody is left who will clear the yard, or it has the players boxed in."""
    watched: Collection[int] = ()
    """By a teacher on patrol. There is no waiting out one who stays put."""
    rounds_dodged: int = 0
    """How long this leg has gone on, if there is a patrol."""
    mines: frozenset[int] = frozenset()
    doubtful: set[int] = field(default_factory=set)
    """Where the clues do not yet rule out a mine."""
    surveyed: Collection[int] = ()

    @cached_property
    def board(self) -> Board:
        return walkways(self.ground)

    def steps_from(self, place: int) -> Mapping[int, int]:
        """To everywhere, with nobody in the way and no mine but those that are known."""
        return _distances(self.ground, (place,), self.mines.union(self.desk))

    @cached_property
    def steps_home(self) -> Mapping[int, int]:
        return _distances(self.ground, self.desk, self.mines)

    def trash_within(self, limit: int) -> dict[int, int]:
        """The steps to each piece that can be fetched and handed in with at most so many."""
        there = self.steps_from(self.place)
        back = self.steps_home
        return {
            place: there[place] for place in sorted(self.trash) if there.get(place, FAR) + back.get(place, FAR) <= limit
        }

    def is_blocked(self, step: str) -> bool:
        return self.board.exits[self.place][step] in self.taken

    def route(self, goals: Collection[int], *, wary: bool = True) -> list[str] | None:
        """Around the others, off any cell that may be mined, and past the teacher's desk unless that is the goal.

        If it is wary, its first step also keeps out of the teacher's reach, by a wait if need be.
        """
        avoid = self.taken | self.mines | self.doubtful | {place for place in self.desk if place not in goals}
        route = self.board.route(self.place, goals, avoid)
        exits = self.board.exits[self.place]
        if not (wary and route and self.pockets and exits[route[0]] in self.watched):
            return route
        detour = self.board.route(self.place, goals, avoid | {near for near in exits.values() if near in self.watched})
        if detour and (len(detour) <= len(route) + 2 or self.place in self.watched):
            return detour
        return route if self.place in self.watched else [WAIT, *route]

    def way_home(self) -> list[str]:
        """With nobody in the way, and over a mine only if there is no other."""
        safe = self.board.route(self.place, self.desk, self.mines | self.doubtful)
        return safe or self.board.route(self.place, self.desk) or []

    def approach(self, goal: int) -> list[str] | None:
        """The route to a place or, where mines may be in the way, to the new clue that is most nearly on the way."""
        route = self.route({goal})
        if route or not self.doubtful:
            return route
        safe = self.board.distances([self.place], self.taken | self.mines | self.doubtful | set(self.desk))
        onward = self.steps_from(goal)
        clues = [
            (steps + 2 * onward.get(place, FAR), place)
            for place, steps in safe.items()
            if steps and place not in self.surveyed and not self.doubtful.isdisjoint(around(place, self.board.width))
        ]
        if not clues:
            return None
        _, best = min(clues)
        return self.route({best})


@lru_cache(maxsize=128)
def _distances(ground: tuple[str, ...], starts: tuple[int, ...], avoid: frozenset[int]) -> Mapping[int, int]:
    return walkways(ground).distances(starts, avoid)
