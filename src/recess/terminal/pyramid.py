"""A pyramid drawn in text, in which a room's address is its row as a letter and its place in the row."""

from collections.abc import Iterator, Sequence
from string import ascii_lowercase

from recess.game import Json
from recess.saves.marks import FLAG, TICK

LEGEND = "[stench echo] visited, <> you are here, (open), ! flagged, + ticked"
_SIGNS = {FLAG: "!", TICK: "+"}
_PITCH = {2: 8, 3: 7}
"""Characters from one room to the next, by the number of children."""


def addresses(rooms: list[Json]) -> dict[int, str]:
    return {
        room["id"]: f"{letter}{place}"
        for letter, row in zip(ascii_lowercase, _rows(rooms), strict=False)
        for place, room in enumerate(row, 1)
    }


def drawing(state: Json, marks: Sequence[str]) -> Iterator[str]:
    rows, pitch, address = _rows(state["rooms"]), _PITCH[state["pyramid"]["children"]], addresses(state["rooms"])
    centres: dict[int, int] = {}
    for row in rows:
        tunnels = caves = ""
        for place, room in enumerate(row):
            x = centres[room["id"]] = 3 + (len(rows[-1]) - len(row)) * pitch // 2 + place * pitch
            if room["parent"] is not None:
                above = centres[room["parent"]]
                tunnels = tunnels.ljust((x + above) // 2) + ("|" if x == above else "/" if x < above else "\\")
            label = address[room["id"]] + _SIGNS.get(marks[room["id"]], "")
            cave = _cave(room, label, here=room["id"] == state["hunter"]["room"])
            caves = caves.ljust(x - len(cave) // 2) + cave
        yield from filter(None, (tunnels, caves))


def _cave(room: Json, label: str, *, here: bool) -> str:
    if room["holds"]:
        return str(room["holds"]).upper()
    if room["status"] == "visited":
        return f"<{room['stench']} {room['echo']}>" if here else f"[{room['stench']} {room['echo']}]"
    return f"({label})" if room["status"] == "open" else label


def _rows(rooms: list[Json]) -> list[list[Json]]:
    rows = [rooms[:1]]
    for room in rooms[1:]:
        if room["parent"] >= rows[-1][0]["id"]:
            rows.append([])
        rows[-1].append(room)
    return rows
