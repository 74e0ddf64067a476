"""A pyramid drawn in text, in which a room's address is its row as a letter and its place in the row."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from recess.saves.marks import FLAG, TICK
from recess.state.mountain import MountainState, PyramidState, RoomState

LEGEND = "[stench echo] visited, <> you are here, (open), ! flagged, + ticked"
_SIGNS = {FLAG: "!", TICK: "+"}
_SHOT_SIGNS = {"hit": "x", "miss": "o"}
_PITCH = {2: 8, 3: 7}
"""Characters from one room to the next, by the number of children."""


def addresses(rooms: list[RoomState]) -> dict[int, str]:
    return {
        room["id"]: f"{letter}{place}"
        for letter, row in zip(ascii_lowercase, _rows(rooms), strict=False)
        for place, room in enumerate(row, 1)
    }


def drawing(state: MountainState, pyramid: PyramidState, marks: Sequence[str]) -> Iterator[str]:
    rows = _rows(state["rooms"])
    address = addresses(state["rooms"])
    pitch = _PITCH[pyramid["children"]]
    centres: dict[int, int] = {}
    for row in rows:
        indent = 3 + (len(rows[-1]) - len(row)) * pitch // 2
        tunnels = ""
        caves = ""
        for place, room in enumerate(row):
            x = indent + place * pitch
            centres[room["id"]] = x
            if room["parent"] is not None:
                above = centres[room["parent"]]
                tunnels = tunnels.ljust((x + above) // 2) + _tunnel(above, x)
            label = address[room["id"]] + _SIGNS.get(marks[room["id"]], "")
            cave = _cave(room, label, here=room["id"] == state["hunter"]["room"])
            caves = caves.ljust(x - len(cave) // 2) + cave
        if tunnels:
            yield tunnels
        yield caves


def _tunnel(top: int, bottom: int) -> str:
    if bottom == top:
        return "|"
    return "/" if bottom < top else "\\"


def _cave(room: RoomState, label: str, *, here: bool) -> str:
    if room["holds"]:
        return room["holds"].upper()
    shot = _SHOT_SIGNS.get(room.get("shot") or "", "")
    if room["status"] == "visited":
        clues = f"{room['stench']} {room['echo']}{shot}"
        return f"<{clues}>" if here else f"[{clues}]"
    label += shot
    if room.get("finds"):
        label += "$"
    return f"({label})" if room["status"] == "open" else label


def _rows(rooms: list[RoomState]) -> list[list[RoomState]]:
    """A row begins with the first room whose parent is in the row before."""
    rows: list[list[RoomState]] = []
    for room in rooms:
        if room["parent"] is None or room["parent"] >= rows[-1][0]["id"]:
            rows.append([])
        rows[-1].append(room)
    return rows
