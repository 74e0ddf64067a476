from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.pyramid import ROOMS_A_WUMPUS, sizes
from recess.views.dials import CustomGame, Dial, DialOption


class _PyramidSize(NamedTuple):
    children: int
    rooms: int


_FEWEST_ROOMS = 15
_USUAL_SIZE = _PyramidSize(children=2, rooms=36)
_ROOMS_A_WUMPUS = [DialOption("a few", 10), DialOption("the usual", 6), DialOption("a crowd", ROOMS_A_WUMPUS)]


class CustomMountain(CustomGame):
    def __init__(self, content: Content) -> None:
        offered = [
            _PyramidSize(children, rooms) for children in (2, 3) for rooms in sizes(children) if rooms >= _FEWEST_ROOMS
        ]
        options = [DialOption(f"{size.rooms} rooms, {size.children} ways", size) for size in offered]
        self._size = Dial("Size", options, chosen=offered.index(_USUAL_SIZE))
        self._rooms_a_wumpus = Dial("Wumpuses", _ROOMS_A_WUMPUS, chosen=1)

    def dials(self) -> list[Dial[object]]:
        return [self._size, self._rooms_a_wumpus]

    def overrides(self) -> dict[str, object]:
        children, rooms = self._size.value
        wumpuses = rooms // self._rooms_a_wumpus.value
        return {"hunter": "logic", "pyramid": {"children": children, "rooms": rooms, "wumpuses": wumpuses}}
