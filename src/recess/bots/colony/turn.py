"""One turn's moves, worked out on paper. The game may still refuse one, which is then left out."""

from recess.bots.colony.outlook import Cell, Outlook
from recess.bots.colony.practice import Practice


class Turn:
    def __init__(self, outlook: Outlook, practice: Practice) -> None:
        self.outlook = outlook
        self.ants = outlook.ants.copy()
        self.moves: list[str] = []
        self.spent = 0
        self.kept: set[Cell] = set()
        """Those whose ants an earlier order wants, so that no later one replaces them."""
        self.practice = practice
        self._food = outlook.state["food"]
        self._map = outlook.state["map"]
        cards = outlook.state["cards"]
        self._costs = {card["kind"]: card["cost"] for card in cards if not card["ready_in"] and card["left"] != 0}
        self._left = {card["kind"]: card["left"] for card in cards if card["left"]}

    def is_ready(self, kind: str) -> bool:
        return kind in self._costs

    def can_pay(self, kind: str) -> bool:
        return self._costs[kind] <= self._food - self.spent

    def hold_back(self, kind: str) -> None:
        del self._costs[kind]

    def holds(self, cell: Cell, kind: str) -> bool:
        return kind in self.ants.get(cell, ())

    def in_the_way(self, kind: str, cell: Cell, *, replaces: bool) -> int | None:
        """How many ants have to be removed for it, or None if it cannot go there."""
        ground = self._map[cell[0]][cell[1]]
        ants = self.ants.get(cell, ())
        most = len(ants) if replaces and cell not in self.kept else 0
        for removed in range(most + 1):
            if self.practice.fits(kind, ground, ants[removed:]):
                return removed
        return None

    def deploy(self, kind: str, cell: Cell, removed: int) -> None:
        tunnel, place = cell
        self.moves += [f"remove {tunnel} {place}"] * removed
        self.moves.append(f"deploy {kind} {tunnel} {place}")
        self.ants[cell] = (*self.ants.get(cell, ())[removed:], kind)
        self.kept.add(cell)
        self.spent += self._costs[kind]
        if kind in self._left:
            self._left[kind] -= 1
        if self._left.get(kind) == 0 or not self.practice.record(kind).repeats:
            del self._costs[kind]
