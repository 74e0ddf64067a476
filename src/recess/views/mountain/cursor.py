"""Where the arrow keys lead in a mountain."""

from collections.abc import Mapping, Sequence

from recess.views.kit.geometry import ARROWS, Point, nearest_toward


def room_toward(arrow: str, here: int, rooms: Sequence[int], centres: Mapping[int, Point]) -> int:
    """Up and down go one floor at a time, though the room two floors away may lie straighter ahead."""
    right, down = ARROWS[arrow]
    if down:
        rooms = _next_floor(here, down, rooms, centres)
    elif beside := _along_the_floor(here, right, rooms, centres):
        rooms = beside
    found = nearest_toward(arrow, centres[here], [centres[room] for room in rooms])
    return here if found is None else rooms[found]


def _next_floor(here: int, down: int, rooms: Sequence[int], centres: Mapping[int, Point]) -> list[int]:
    ahead = {room: (centres[room][1] - centres[here][1]) * down for room in rooms}
    nearest = min((distance for distance in ahead.values() if distance > 0), default=None)
    return [room for room in rooms if ahead[room] == nearest]


def _along_the_floor(here: int, right: int, rooms: Sequence[int], centres: Mapping[int, Point]) -> list[int]:
    x, y = centres[here]
    return [room for room in rooms if centres[room][1] == y and (centres[room][0] - x) * right > 0]
