"""The size of a generated mountain."""

from typing import Annotated

from pydantic import ValidationInfo, field_validator

from recess.components.common.fields import Flag, Table, Whole, key, number

ROOMS_A_WUMPUS = 4
_FEWEST_ROWS = 3
_MOST_ROOMS = 121


def row_width(children: int, row: int) -> int:
    return (children - 1) * row + 1


def sizes(children: int) -> dict[int, int]:
    """The number of rows for each number of rooms that makes a whole pyramid."""
    found = {}
    rows = _FEWEST_ROWS
    rooms = sum(row_width(children, row) for row in range(rows))
    while rooms <= _MOST_ROOMS:
        found[rooms] = rows
        rooms += row_width(children, rows)
        rows += 1
    return found


class Pyramid(Table):
    """A generated mountain, with stench and echo for clues. It can always be solved without a guess."""

    children: Annotated[int, number(2, 3)] = key(2, "The most tunnels down from a room.")
    rooms: Whole = key(36, "6, 10, 15, 21 and so on to 120 for two children; 9, 16, 25 and so on to 121 for three.")
    wumpuses: Whole = key(6, f"At most one for every {ROOMS_A_WUMPUS} rooms.")
    seed: Whole | None = key(None, "Makes it the same mountain in every game. Left out, the game's seed is used.")
    gentle: Flag = key(False, "For lessons: it need not call for a detour, nor punish following the echo alone.")

    model_config = Table.model_config | {"validate_default": True}

    @field_validator("rooms")
    @classmethod
    def _fill_whole_rows(cls, rooms: int, info: ValidationInfo) -> int:
        children = info.data.get("children")
        if children and rooms not in sizes(children):
            choices = ", ".join(map(str, sizes(children)))
            raise ValueError(f"cannot be {rooms:,}: a pyramid with {children} children a room has one of {choices}")
        return rooms

    @field_validator("wumpuses")
    @classmethod
    def _leave_a_way_through(cls, wumpuses: int, info: ValidationInfo) -> int:
        if rooms := info.data.get("rooms"):
            most = rooms // ROOMS_A_WUMPUS
            if wumpuses > most:
                raise ValueError(f"must be at most {most} in {rooms} rooms, not {wumpuses:,}")
        return wumpuses

    @property
    def rows(self) -> int:
        return sizes(self.children)[self.rooms]
