"""Where the places of a colony are."""

from collections import defaultdict
from typing import NamedTuple, TypeVar

from recess.state.colony import InsectState, WaveState
from recess.views.kit.geometry import Box, Point

Placed = TypeVar("Placed", InsectState, WaveState)
PLACE_WIDTH = 114
QUEEN_X = 92
_TUNNEL_HEIGHT = 166


class TunnelPlace(NamedTuple):
    tunnel: int
    place: int


FIRST_PLACE = TunnelPlace(0, 0)


def by_place(things: list[Placed]) -> dict[TunnelPlace, list[Placed]]:
    """Insects by where they are, or waves by where they come in."""
    places = defaultdict(list)
    for thing in things:
        places[TunnelPlace(thing["tunnel"], thing["place"])].append(thing)
    return dict(places)


class ColonyLayout:
    def __init__(self, rows: list[str]) -> None:
        self.tunnels = len(rows)
        self.length = len(rows[0])
        # Few tunnels are centred. Many are shown small, and need a margin for the buttons over the board.
        margin = min(140, 20 * max(0, self.tunnels - 3))
        self._first_floor = 210 + max(0, 3 - self.tunnels) * _TUNNEL_HEIGHT / 2 + margin
        last_floor = self.floor(self.tunnels - 1)
        self.mouth_x = self.x(self.length - 1) + 124
        self.chamber_floor = (self._first_floor + last_floor) / 2 - 6
        self.board = Box(0, 0, self.mouth_x + 118, max(592, last_floor + 50 + margin))

    def x(self, place: float) -> float:
        return 240 + PLACE_WIDTH * place

    def floor(self, tunnel: int) -> float:
        return self._first_floor + _TUNNEL_HEIGHT * tunnel

    def box(self, at: TunnelPlace) -> Box:
        tunnel, place = at
        return Box(self.x(place) - PLACE_WIDTH / 2, self.floor(tunnel) - 114, PLACE_WIDTH, 130)

    def place_at(self, point: Point) -> TunnelPlace | None:
        x, y = point
        tunnel = int((y - self.floor(0) + 136) // _TUNNEL_HEIGHT)
        place = int((x - self.x(-0.5)) // PLACE_WIDTH)
        if 0 <= tunnel < self.tunnels and 0 <= place < self.length:
            return TunnelPlace(tunnel, place)
        return None

    def place_under(self, x: float, floor: float) -> TunnelPlace:
        """Of an insect, which may lean out of its place."""
        tunnel = round((floor - self.floor(0)) / _TUNNEL_HEIGHT)
        return self.nearest_place(tunnel, round((x - self.x(0)) / PLACE_WIDTH))

    def places_in(self, view: Box) -> list[TunnelPlace]:
        near = view.grown(_TUNNEL_HEIGHT)
        places = [place for place in range(self.length) if near.left < self.x(place) < near.right]
        tunnels = [tunnel for tunnel in range(self.tunnels) if near.top < self.floor(tunnel) < near.bottom]
        return [TunnelPlace(tunnel, place) for tunnel in tunnels for place in places]

    def nearest_place(self, tunnel: int, place: int) -> TunnelPlace:
        return TunnelPlace(max(0, min(tunnel, self.tunnels - 1)), max(0, min(place, self.length - 1)))
