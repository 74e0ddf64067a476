"""What follows from the clues of a pyramid. It is given only what a player sees."""

from collections.abc import Collection, Mapping, Sequence
from enum import Enum, auto
from typing import NamedTuple

from recess.engine.tree import way_to


class Inference(Enum):
    CLEARED = auto()
    """A stench that known Wumpuses account for clears the other rooms that touch it."""
    FILLED = auto()
    """A stench that needs every unknown room that touches it puts a Wumpus in each."""
    ON_THE_WAY = auto()
    """A room on the way to every dead end that could still hold the scales is safe."""
    KILLED = auto()
    """A room in which an arrow hit is safe, and is a lair all the same: it smells, and is not on the way."""
    MISSED = auto()
    """A room in which an arrow hit nothing is safe."""


class Proof(NamedTuple):
    rule: Inference
    clue: int
    """The visited room whose stench or echo it rests on, or the room that was shot at."""
    given: tuple[int, ...] = ()
    """The rooms that were settled earlier and that it needs: Wumpuses, or for `FILLED` safe rooms."""


class Chart:
    """All that is visible from the start."""

    def __init__(self, parents: Sequence[int | None], touches: Sequence[Sequence[int]]) -> None:
        self.parents = parents
        self.touches = touches
        childless = set(range(len(parents))).difference(parents)
        self.dead_ends = {room: way_to(parents, room) for room in sorted(childless)}
        """Each with the way to it."""


class Deductions:
    """The three rules, applied until nothing more follows. More clues never take a deduction away."""

    def __init__(
        self,
        chart: Chart,
        stench: Mapping[int, int],
        echo: Mapping[int, int],
        *,
        hits: Collection[int] = (),
        misses: Collection[int] = (),
        finds: Collection[int] = (),
    ) -> None:
        """The last three are rooms of an expedition. No find lies on the way to the scales."""
        self.chart = chart
        self.stench = stench
        self.echo = echo
        self.lairs = {room: Proof(Inference.KILLED, room) for room in hits}
        shot_at = self.lairs | {room: Proof(Inference.MISSED, room) for room in misses}
        self.safe = {room: proof for room, proof in shot_at.items() if room not in stench}
        self.nearest = min(echo, key=echo.__getitem__)
        """The lowest echo is in the last visited room of the true way."""
        self._depth = echo[0] - echo[self.nearest]
        fitting = [
            way
            for way in chart.dead_ends.values()
            if len(way) == echo[0] + 1 and way[self._depth] == self.nearest and way[self._depth + 1] not in echo
        ]
        self._ways = [way for way in fitting if set(way).isdisjoint(finds)]
        self.heeds_finds = self._ways != fitting
        """Whether a find has ruled out a dead end that the echoes allow."""
        while self._apply_stench() or self._apply_echo():
            pass

    @property
    def leads(self) -> list[int]:
        """The open rooms that may still be on the way to the scales."""
        return sorted({way[self._depth + 1] for way in self._unguarded_ways()})

    def is_unknown(self, room: int) -> bool:
        return room not in self.stench and room not in self.safe and room not in self.lairs

    def next_room(self) -> int | None:
        """A safe lead if there is one, or else the safe room that is likeliest to settle one."""
        leads = self.leads
        touches = self.chart.touches
        if onward := [room for room in leads if room in self.safe]:
            ways = self._unguarded_ways()
            return max(onward, key=lambda room: sum(room in way for way in ways))
        detours = {room for room in self.safe if self.chart.parents[room] in self.stench}
        useful = {
            room for room in detours if room not in self.chart.dead_ends or any(map(self.is_unknown, touches[room]))
        }
        near = set(leads)
        while useful and not near & useful:
            near = near.union(*(touches[room] for room in near))
        return min(near & useful, key=lambda room: (sum(map(self.is_unknown, touches[room])), room), default=None)

    def _apply_stench(self) -> bool:
        """The weakest stench first, since its proof is the easiest to follow."""
        found = False
        for room in sorted(self.stench, key=self.stench.__getitem__):
            around = self.chart.touches[room]
            unknown = [other for other in around if self.is_unknown(other)]
            if not unknown:
                continue
            lairs = tuple(other for other in around if other in self.lairs)
            if self.stench[room] == len(lairs):
                self.safe |= dict.fromkeys(unknown, Proof(Inference.CLEARED, room, lairs))
                found = True
            elif self.stench[room] == len(lairs) + len(unknown):
                cleared = tuple(other for other in around if other in self.safe)
                self.lairs |= dict.fromkeys(unknown, Proof(Inference.FILLED, room, cleared))
                found = True
        return found

    def _apply_echo(self) -> bool:
        first, *others = self._unguarded_ways()
        shared = [room for room in first if self.is_unknown(room) and all(room in way for way in others)]
        for room in shared:
            ruled_out = (way for way in self._ways if room not in way)
            guards = {next(step for step in way if step in self.lairs) for way in ruled_out}
            self.safe[room] = Proof(Inference.ON_THE_WAY, self.nearest, tuple(sorted(guards)))
        return bool(shared)

    def _unguarded_ways(self) -> list[list[int]]:
        return [way for way in self._ways if self.lairs.keys().isdisjoint(way)]
