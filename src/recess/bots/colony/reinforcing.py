"""An order that goes where the bees are thickest, so that a few stragglers do not draw the whole colony back."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from math import pow, sqrt

from recess.bots.colony.outlook import Cell, Outlook
from recess.bots.colony.plans import Order, Wish
from recess.bots.colony.turn import Turn

_STILL_IN_THE_HIVE = 0.4
_TOO_NEAR = 0.7
_FUSSINESS = 1.5
"""How fast a place loses its appeal with the wrong distance from the bees."""
_HOMESICKNESS = 0.25
"""The same for a shy order, with the distance from the queen."""
_AT_THE_EDGE = 0.85
"""Some cards reach the tunnels beside theirs."""


@dataclass(frozen=True)
class Reinforce(Order):
    """Add one where most bees are at the right distance, and the ants are few."""

    gap: int = 0
    """That distance, in places."""
    shy: bool = False
    """It keeps away from the bees' stings, and toward the queen."""

    def wishes(self, turn: Turn) -> Iterator[Wish]:
        appeals = dict(self._appeals(turn.outlook))
        while True:
            ants = Counter(tunnel for (tunnel, _), kinds in turn.ants.items() for _ in kinds)
            cells = sorted(appeals, key=lambda cell: -appeals[cell] / sqrt(1 + ants[cell[0]]))
            cell = next((cell for cell in cells if turn.in_the_way(self.kind, cell, replaces=False) == 0), None)
            if cell is None:
                return
            yield cell, 0

    def _appeals(self, outlook: Outlook) -> Iterator[tuple[Cell, float]]:
        """Of the places that some bee has yet to pass."""
        for tunnel in range(outlook.tunnels) if self.tunnel is None else [self.tunnel]:
            dangers = _dangers(outlook, tunnel)
            share = _AT_THE_EDGE if tunnel in (0, outlook.tunnels - 1) else 1
            for place in range(min(outlook.length, max(dangers, default=-1) + 1)):
                yield (tunnel, place), share * self._appeal(place, dangers)

    def _appeal(self, place: int, dangers: dict[int, float]) -> float:
        appeal = sum(danger * self._fit(at - place) for at, danger in dangers.items() if at >= place)
        if self.shy:
            stings = dangers.get(place, 0) + dangers.get(place + 1, 0)
            return appeal / (1 + stings / 2) / pow(1 + place, _HOMESICKNESS)
        return appeal

    def _fit(self, distance: int) -> float:
        fit = 1 / pow(1 + abs(distance - self.gap), _FUSSINESS)
        return fit * _TOO_NEAR if distance < self.gap else fit


def _dangers(outlook: Outlook, tunnel: int) -> dict[int, float]:
    """By place: the bees' armor, which counts for more near the queen. Waves are in places beyond the entrance."""
    armors: dict[int, float] = {crowd.place: crowd.armor for crowd in outlook.crowds if crowd.tunnel == tunnel}
    for wave in outlook.state["waves"]:
        if wave["tunnel"] == tunnel:
            place = outlook.length + wave["turn"] - outlook.turn
            armors[place] = armors.get(place, 0) + _STILL_IN_THE_HIVE * wave["armor"] * wave["count"]
    return {place: armor / (1 + place) for place, armor in armors.items()}
