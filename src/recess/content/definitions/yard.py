from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import ValidationInfo, field_validator, model_validator

from recess.components.fields import Flag, Names, Written, key, number
from recess.components.trait import CLASSMATE, TEACHER, TRASH
from recess.content.definitions.base import Level, map_faults, map_rows
from recess.content.definitions.grounds import (
    CLASSMATE_LETTER,
    DOOR,
    LETTERS,
    OUTSIDE,
    SCHOOL,
    TEACHER_LETTER,
    TRASH_LETTER,
    bare_ground,
    places_of,
    walkways,
)
from recess.content.problems import Faults, KeyPath
from recess.text import quoted

LARGEST_YARD = 200
TrashId = Annotated[str, Names(TRASH)]


class Yard(Level):
    """A level of the schoolyard."""

    roster = ("trash", TRASH)
    replaced_by_map = ("size", "building", "litter")

    classmates: tuple[Annotated[str, Names(CLASSMATE)], ...] = key(..., "In order of play; the first is the player.")
    teacher: Annotated[str, Names(TEACHER)] = key("hoover", "Who grades them.")
    size: Annotated[int, number(3, LARGEST_YARD)] = key(20, "Cells along each side.")
    building: Annotated[int, number(2, LARGEST_YARD)] = key(5, "The side of the school, in the top-left corner.")
    litter: Annotated[int, number(0, 100)] = key(5, "The percentage of outside cells that hold trash, rounded down.")
    legend: dict[str, TrashId] = key({}, "Map letters that stand for one fixed item each.")
    map: str | None = key(
        None,
        "Replaces `size`, `building` and `litter`: `S` school, `D` door, `H` teacher, `T` random trash, `.` empty, "
        "and a `C` for each classmate, in reading order.",
    )
    trash: Annotated[tuple[TrashId, ...], Written("roster")] | None = key(
        None, "What random trash can be, joined by the items that later mods add. Left out: all."
    )
    closed: Flag = key(False, "Keeps the trash of later mods out.")

    @field_validator("classmates")
    @classmethod
    def _someone_plays(cls, classmates: tuple[str, ...]) -> tuple[str, ...]:
        if not classmates:
            raise ValueError("must name at least the player")
        return classmates

    @field_validator("legend")
    @classmethod
    def _letters_are_free(cls, legend: dict[str, str]) -> dict[str, str]:
        Faults.check(
            ((letter,), f"{quoted(letter)} cannot be in the legend; use one character, and none of {' '.join(LETTERS)}")
            for letter in legend
            if len(letter) != 1 or letter in LETTERS or letter.isspace()
        )
        return legend

    @field_validator("map")
    @classmethod
    def _drawn_well(cls, text: str | None, info: ValidationInfo) -> str | None:
        if text is not None and "legend" in info.data:
            rows, fixed = map_rows(text), "".join(info.data["legend"])
            Faults.check(map_faults(rows, LETTERS + fixed, (LARGEST_YARD, LARGEST_YARD)))
            Faults.check(_missing_letters("".join(rows), info.data.get("classmates")))
            Faults.check(_out_of_reach(rows, fixed))
        return text

    @model_validator(mode="after")
    def _everything_fits(self) -> Self:
        if self.map is None and self.building >= self.size:
            raise Faults([(("building",), f"building must be smaller than the size, {self.size}")])
        if self.map is None and self.heaps + len(self.classmates) > self.size**2 - self.building**2:
            crowd = f"{self.heaps} pieces of trash and {len(self.classmates)} classmates"
            raise Faults([(("litter",), f"there is no room outside for {crowd}; lower litter or raise size")])
        return self

    @property
    def heaps(self) -> int:
        """How many pieces of trash are drawn from the pool."""
        return self.map.count(TRASH_LETTER) if self.map else (self.size**2 - self.building**2) * self.litter // 100

    @cached_property
    def ground(self) -> tuple[str, ...]:
        if self.map:
            return bare_ground(map_rows(self.map))
        school = [SCHOOL * self.building] * (self.building - 1) + [SCHOOL * (self.building - 1) + DOOR]
        return tuple(row.ljust(self.size, OUTSIDE) for row in school + [""] * (self.size - self.building))


def _missing_letters(cells: str, classmates: tuple[str, ...] | None) -> Iterator[tuple[KeyPath, str]]:
    if DOOR not in cells:
        yield (), f"the map has no door; put a {DOOR} in the building's wall"
    if cells.count(TEACHER_LETTER) != 1:
        yield (), f"the map needs exactly one {TEACHER_LETTER} for the teacher, not {cells.count(TEACHER_LETTER)}"
    if classmates and cells.count(CLASSMATE_LETTER) != len(classmates):
        yield (), f"the map has {cells.count(CLASSMATE_LETTER)} C for {len(classmates)} classmates; draw one for each"


def _out_of_reach(rows: tuple[str, ...], fixed: str) -> Iterator[tuple[KeyPath, str]]:
    board, (teacher,) = walkways(bare_ground(rows)), places_of(TEACHER_LETTER, rows)
    desk, starts = set(board.exits[teacher].values()), places_of(CLASSMATE_LETTER, rows)
    to_desk = board.reachable(desk, avoid={teacher})
    # Nobody gets past the desk: whoever steps there is graded and gone.
    from_starts = board.reachable(starts, avoid=desk)
    for places, reached, fault in (
        (starts, to_desk, "the classmate in column {} cannot reach the teacher; open a way through a door"),
        (
            places_of(TRASH_LETTER + fixed, rows),
            from_starts,
            "no classmate can reach the trash in column {}; open a way",
        ),
    ):
        for row, col in (divmod(place, board.width) for place in places if place not in reached):
            yield (row,), fault.format(col)
