"""Where the places of a colony are, and where each insect stands or hovers in them."""

from collections import defaultdict
from typing import NamedTuple

from arcade.math import clamp

from recess.game import Json
from recess.views.kit.geometry import Box, Point

PITCH, ROW = 114, 166
Cell = tuple[int, int]
"""Tunnel and place."""

# For one, two and three bees: x and y from the middle of the floor, and size.
_SWARMS = (
    ((8, -70, 86),),
    ((-16, -58, 66), (26, -98, 66)),
    ((-26, -80, 56), (28, -104, 56), (28, -52, 56)),
)
_SWARMS_OVER_AN_ANT = (
    ((40, -96, 66),),
    ((52, -58, 52), (34, -106, 52)),
    ((54, -46, 46), (48, -90, 46), (6, -116, 46)),
)
MOST_SHOWN = len(_SWARMS)


class Stand(NamedTuple):
    """The centre and size of an insect's picture."""

    x: float
    y: float
    size: float
    floor: float
    flies: bool
    hidden: bool = False
    """It is one of a crowd that is shown as a count."""
    crowd: int = 0
    """That count, on the one bee that carries it."""


def by_cell(insects: list[Json]) -> dict[Cell, list[Json]]:
    cells = defaultdict(list)
    for insect in insects:
        cells[insect["tunnel"], insect["place"]].append(insect)
    return dict(cells)


class ColonyLayout:
    def __init__(self, rows: list[str]) -> None:
        self.rows, self.tunnels, self.length = rows, len(rows), len(rows[0])
        # Few tunnels are centred. Many are shown small, and need a margin for the buttons over the board.
        margin = min(140, 20 * max(0, self.tunnels - 3))
        self._first_floor = 210 + max(0, 3 - self.tunnels) * ROW / 2 + margin
        self.mouth_x = self.x(self.length - 1) + 124
        self.chamber_floor = (self.floor(0) + self.floor(self.tunnels - 1)) / 2 - 6
        self.board = Box(0, 0, self.mouth_x + 118, max(592, self.floor(self.tunnels - 1) + 50 + margin))

    def x(self, place: float) -> float:
        return 240 + PITCH * place

    def floor(self, tunnel: int) -> float:
        return self._first_floor + ROW * tunnel

    def box(self, cell: Cell) -> Box:
        return Box(self.x(cell[1]) - PITCH / 2, self.floor(cell[0]) - 114, PITCH, 130)

    def cell_at(self, at: Point) -> Cell | None:
        tunnel, place = int((at[1] - self.floor(0) + 136) // ROW), int((at[0] - self.x(-0.5)) // PITCH)
        return (tunnel, place) if 0 <= tunnel < self.tunnels and 0 <= place < self.length else None

    def cells_in(self, view: Box) -> list[Cell]:
        near = view.grown(ROW)
        places = [place for place in range(self.length) if near.left < self.x(place) < near.right]
        tunnels = [tunnel for tunnel in range(self.tunnels) if near.top < self.floor(tunnel) < near.bottom]
        return [(tunnel, place) for tunnel in tunnels for place in places]

    def stands(self, state: Json) -> dict[int, Stand]:
        stands, ants = {}, by_cell(state["ants"])
        for (tunnel, place), pair in ants.items():
            x, floor = self.x(place), self.floor(tunnel)
            for ant, (right, size) in zip(pair, ((0, 108),) if len(pair) == 1 else ((32, 68), (-10, 86)), strict=True):
                stands[ant["id"]] = Stand(x + right, floor - size * 56 / 128, size, floor, False)
        for (tunnel, place), bees in by_cell(state["bees"]).items():
            x, floor = (self.x(place), self.floor(tunnel)) if place >= 0 else (140, self.chamber_floor)
            swarm = (_SWARMS_OVER_AN_ANT if (tunnel, place) in ants else _SWARMS)[min(len(bees), MOST_SHOWN) - 1]
            # The toughest are the ones to see, if not all fit.
            ranked = sorted(bees, key=lambda bee: -bee["full_armor"]) if len(bees) > MOST_SHOWN else bees
            for rank, bee in enumerate(ranked):
                right, down, usual = swarm[rank % MOST_SHOWN]
                size = round(usual * clamp(0.7 + 0.1 * bee["full_armor"], 0.75, 1.05 + 0.25 * (bee["full_armor"] > 9)))
                crowd = len(bees) if rank == 0 and len(bees) > MOST_SHOWN else 0
                stands[bee["id"]] = Stand(x + right, floor + down, size, floor, True, rank >= MOST_SHOWN, crowd)
        return stands
