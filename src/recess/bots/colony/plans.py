"""A plan is a list of standing orders, the most important first. Each turn they are read against the board.

So one short plan fits any luck and any tunnel, and the moves of a turn follow from its state alone.
"""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from math import ceil

from recess.bots.colony.outlook import Cell, Outlook
from recess.bots.colony.practice import Practice
from recess.bots.colony.turn import Turn

NO_LIMIT = 10**9
Wish = tuple[Cell, int]
"""Where a card should go, and how many ants have to be removed there first."""


@dataclass(frozen=True)
class Order(ABC):
    kind: str
    tunnel: int | None = None
    """None is every tunnel."""
    start: int = 0
    until: int = NO_LIMIT
    """The last turn in which it holds."""
    replaces: bool = False
    saves: bool = True
    """If it cannot be paid for, no later order spends anything in this turn."""

    @abstractmethod
    def wishes(self, turn: Turn) -> Iterator[Wish]:
        """Each is carried out before the next is asked for."""

    def _wish_for(self, turn: Turn, cell: Cell) -> Iterator[Wish]:
        removed = turn.in_the_way(self.kind, cell, replaces=self.replaces)
        if removed is not None:
            yield cell, removed

    def _stock_up(self, turn: Turn, cells: list[Cell], wanted: int) -> Iterator[Wish]:
        """The first of these cells that have room, and only then those in which an ant has to make way."""
        held = [cell for cell in cells if turn.holds(cell, self.kind)][:wanted]
        turn.kept.update(held)
        missing = wanted - len(held)
        for replaces in sorted({False, self.replaces}):
            for cell in cells:
                if not missing:
                    return
                removed = turn.in_the_way(self.kind, cell, replaces=replaces)
                if removed is not None:
                    missing -= 1
                    yield cell, removed


@dataclass(frozen=True)
class Stock(Order):
    """Keep so many on the board."""

    count: int = NO_LIMIT
    place: int = 0
    """The first to be filled. Those further from the queen come next."""
    shy: bool = True
    """It prefers places that no bee on the board will come to."""

    def wishes(self, turn: Turn) -> Iterator[Wish]:
        outlook = turn.outlook
        tunnels = range(outlook.tunnels) if self.tunnel is None else [self.tunnel]
        cells = [(tunnel, place) for place in _places_from(self.place, outlook.length) for tunnel in tunnels]
        if self.shy and outlook.rearguard:
            cells.sort(key=lambda cell: cell[1] <= outlook.rearguard.get(cell[0], -1))
        return self._stock_up(turn, cells, self.count)


@dataclass(frozen=True)
class Guard(Order):
    """Keep enough for the bees in each tunnel that has some, or soon will."""

    armor: int = 1
    """Of the bees, for each one."""
    count: int = NO_LIMIT
    """The most in a tunnel."""
    place: int = 0
    notice: int = 0
    """Bees that enter within so many turns count too."""

    def wishes(self, turn: Turn) -> Iterator[Wish]:
        outlook = turn.outlook
        places = _places_from(self.place, outlook.length)
        least_gap = turn.practice.record(self.kind).least_gap
        for tunnel, armor in outlook.threats(self.notice).items():
            if self.tunnel not in (None, tunnel):
                continue
            furthest = outlook.length if self.notice else outlook.rearguard[tunnel] - least_gap
            cells = [(tunnel, place) for place in places if place <= furthest]
            yield from self._stock_up(turn, cells, min(self.count, ceil(armor / self.armor)))


@dataclass(frozen=True)
class Meet(Order):
    """Put one in the way of each crowd of bees."""

    gap: int = 0
    """How many places before them."""
    count: int = 1
    """From there toward the queen."""
    within: int = NO_LIMIT
    """Only once they have come to this place."""
    armor: int = 1
    """Only if they have so much together."""
    renews: bool = False
    """It replaces even one of its own kind, which may be spent."""

    def wishes(self, turn: Turn) -> Iterator[Wish]:
        for crowd in turn.outlook.crowds:
            if crowd.place > self.within:
                return
            if crowd.armor < self.armor or self.tunnel not in (None, crowd.tunnel):
                continue
            nearest = crowd.place - self.gap
            for place in range(nearest, max(-1, nearest - self.count), -1):
                cell = (crowd.tunnel, place)
                if turn.holds(cell, self.kind) and not self.renews:
                    turn.kept.add(cell)
                else:
                    yield from self._wish_for(turn, cell)


@dataclass(frozen=True)
class Post(Order):
    """Keep one in a certain place. If it holds for just one turn, it is a single move."""

    place: int = 0

    def wishes(self, turn: Turn) -> Iterator[Wish]:
        for tunnel in range(turn.outlook.tunnels) if self.tunnel is None else [self.tunnel]:
            cell = (tunnel, self.place)
            if turn.holds(cell, self.kind) and self.start < self.until:
                turn.kept.add(cell)
            else:
                yield from self._wish_for(turn, cell)


@dataclass(frozen=True)
class Hold(Order):
    """Keep a card back from the orders that follow."""

    def wishes(self, turn: Turn) -> Iterator[Wish]:
        turn.hold_back(self.kind)
        return iter(())


Plan = tuple[Order, ...]


def turn_for(plan: Plan, outlook: Outlook, practice: Practice, kept: Iterable[Cell] = ()) -> Turn:
    """Nobody in the `kept` cells is replaced."""
    turn = Turn(outlook, practice)
    turn.kept.update(kept)
    for order in plan:
        if not order.start <= outlook.turn <= order.until or not turn.is_ready(order.kind):
            continue
        for cell, removed in order.wishes(turn):
            if turn.can_pay(order.kind):
                turn.deploy(order.kind, cell, removed)
            elif order.saves:
                return turn
            else:
                break
            if not turn.is_ready(order.kind):
                break
    return turn


def _places_from(first: int, length: int) -> list[int]:
    return [*range(first, length), *reversed(range(first))]
