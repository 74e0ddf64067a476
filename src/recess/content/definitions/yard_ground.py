"""The ground of a schoolyard: its letters, and where one can walk."""

from collections.abc import Container, Sequence
from functools import lru_cache

from recess.engine.board import Board

OUTSIDE = "."
SCHOOL = "S"
DOOR = "D"
TEACHER_LETTER = "H"
CLASSMATE_LETTER = "C"
TRASH_LETTER = "T"
LETTERS = SCHOOL + DOOR + TEACHER_LETTER + CLASSMATE_LETTER + TRASH_LETTER + OUTSIDE

HEDGE = "#"
TREE = "^"
BOULDER = "%"
CRATE = "="
FENCE = "+"
SOLID = HEDGE + TREE + BOULDER + CRATE + FENCE

WASTE = ":"
RICHES_LETTER = "$"
SPARE_LETTERS = SOLID + WASTE + RICHES_LETTER
"""A level's legend may take these for its own items."""

DIRECTIONS = {"north": (-1, 0), "south": (1, 0), "east": (0, 1), "west": (0, -1)}
_CROSSINGS = {one + other for side in (SCHOOL + DOOR, OUTSIDE + WASTE + DOOR) for one in side for other in side}


def bare_ground(rows: Sequence[str], legend: Container[str]) -> tuple[str, ...]:
    """A drawn map without the people and the trash."""
    under = {letter: letter for letter in SCHOOL + DOOR + SOLID + WASTE}
    under |= {TEACHER_LETTER: SCHOOL, RICHES_LETTER: WASTE}
    under = {letter: ground for letter, ground in under.items() if letter not in legend}
    return tuple("".join(under.get(letter, OUTSIDE) for letter in row) for row in rows)


def plain_ground(size: int, building: int, waste_rows: int) -> tuple[str, ...]:
    """A square with the school in a corner. No-man's-land runs along the bottom, behind a fence with one hole."""
    rows = [SCHOOL * building] * (building - 1)
    rows.append(SCHOOL * (building - 1) + DOOR)
    beyond = []
    if waste_rows:
        beyond.append((FENCE * (size // 2) + OUTSIDE).ljust(size, FENCE))
        beyond += [WASTE * size] * waste_rows
    rows += [OUTSIDE] * (size - building - len(beyond))
    return (*(row.ljust(size, OUTSIDE) for row in rows), *beyond)


def places_of(letters: str, rows: Sequence[str]) -> list[int]:
    """In reading order."""
    return [place for place, letter in enumerate("".join(rows)) if letter in letters]


@lru_cache(maxsize=8)
def walkways(ground: tuple[str, ...]) -> Board:
    """Every step that stays in the yard, misses the obstacles, and crosses the building's wall only at a door."""
    height = len(ground)
    width = len(ground[0])
    exits = [
        {
            direction: (row + down) * width + col + right
            for direction, (down, right) in DIRECTIONS.items()
            if 0 <= row + down < height
            and 0 <= col + right < width
            and ground[row][col] + ground[row + down][col + right] in _CROSSINGS
        }
        for row in range(height)
        for col in range(width)
    ]
    return Board(exits, width)
