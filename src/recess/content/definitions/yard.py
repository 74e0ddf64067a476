from collections.abc import Iterator
from functools import cached_property
from typing import Annotated, Self

from pydantic import ValidationInfo, field_validator, model_validator

from recess.components.common.fields import Flag, Names, Whole, Written, extra, key, number
from recess.components.common.layers import CLASSMATE, TEACHER, TRASH
from recess.content.definitions.base import Level, Result, map_rows
from recess.content.definitions.matches import LARGEST_WASTE, Mines, Waypoint, YardChallenge
from recess.content.definitions.missions import Tip
from recess.content.definitions.people import Range, YardBot
from recess.content.definitions.yard_ground import (
    CLASSMATE_LETTER,
    LETTERS,
    OUTSIDE,
    RICHES_LETTER,
    TRASH_LETTER,
    WASTE,
    bare_ground,
    places_of,
    plain_ground,
)
from recess.content.definitions.yard_maps import LARGEST_YARD, beat_through, check_map
from recess.content.problems import Faults, KeyPath
from recess.state import State, as_yard
from recess.state.common import ChallengeState
from recess.text import quoted

_MOST_WAYPOINTS = 20
_WASTE_ROWS = 3
TrashId = Annotated[str, Names(TRASH)]


class Yard(Level):
    """A level of the schoolyard."""

    rosters = (("trash", TRASH),)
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
        "and a `C` for each classmate, in reading order. Obstacles are `#` hedge, `^` tree, `%` boulder, `=` crate and "
        "`+` fence. `:` is no-man's-land, and `$` rich trash in it.",
    )
    trash: Annotated[tuple[TrashId, ...], Written("roster")] | None = key(
        None, "What random trash can be, joined by the items that later mods add. Left out: all."
    )
    closed: Flag = key(False, "Keeps the trash of later mods out.")
    revealed: Flag = key(False, "All trash is drawn at the start and shown, and so is where each rival is heading.")
    bell: Annotated[int, number(1, 10_000)] | None = key(None, "The rounds after which a project's grade is halved.")
    legs: Annotated[int, number(1, 8)] = key(1, "How often the same yard is played, with the starts passed along.")
    iq: Range | None = key(None, "Replaces the IQ of every classmate.")
    pockets: Whole | None = key(None, "Replaces the pockets of every classmate.")
    swaps: Flag = extra(False, "A player with full pockets leaves trash lying, and may swap an item for it.")
    rivals: YardBot | None = key(None, "Replaces the bot of every rival.")
    players: Annotated[int, number(1, 2)] = key(1, "How many of the first classmates are steered by people.")
    versus: Flag = extra(False, "With two players, the game is won only if the first of them wins.")
    riches: Annotated[int, number(1, 10)] = key(
        2, "A `$` is one of the pool's most valuable quarter, at so many times its value."
    )
    mines: Mines | None = key(
        None, "Mines in no-man's-land. Without a `map`, that is made of the last rows, behind a fence with a hole."
    )
    speech: Flag = extra(False, "Each classmate says what it `announces`, and the report in the terminal has that too.")
    patrol: tuple[Waypoint, ...] = key((), "The teacher walks round these cells. Projects still go to the `H`.")
    challenge: YardChallenge | None = key(None, "What the second star asks for.")
    prompts: tuple[Tip, ...] = key((), "Advice during play.")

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
            check_map(map_rows(text), "".join(info.data["legend"]), info.data.get("classmates"))
        return text

    @model_validator(mode="after")
    def _everything_fits(self) -> Self:
        if self.map is None and self.building >= self.size:
            raise Faults([(("building",), f"building must be smaller than the size, {self.size}")])
        least_size = self.building + self._waste_rows + 2
        if self.map is None and self.mines and self.size < least_size:
            fault = f"there is no room for a fence and no-man's-land; raise size to {least_size}, or lower building"
            raise Faults([(("mines",), fault)])
        if self.map is None and self.heaps + len(self.classmates) > self._lawn:
            crowd = f"{self.heaps} pieces of trash and {len(self.classmates)} classmates"
            raise Faults([(("litter",), f"there is no room outside for {crowd}; lower litter or raise size")])
        return self

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        Faults.check(self._match_faults())
        if self.map and self.beat and self.beat[0] in places_of(CLASSMATE_LETTER, map_rows(self.map)):
            raise Faults([(("patrol", 0), "the patrol starts where a classmate does; begin it at another cell")])
        return self

    def _match_faults(self) -> Iterator[tuple[KeyPath, str]]:
        if self.players > len(self.classmates):
            yield ("players",), "players is more than there are classmates; list another"
        if self.mines and not 0 < "".join(self.ground).count(WASTE) <= LARGEST_WASTE:
            yield ("mines",), f"mines need a map with 1 to {LARGEST_WASTE} {WASTE} cells"
        if len(self.patrol) > _MOST_WAYPOINTS:
            yield ("patrol",), f"patrol has more than the limit of {_MOST_WAYPOINTS} cells"
        elif self.patrol and not self.map:
            yield ("patrol",), "a patrol needs a map, so that nobody starts in its way"
        if self.challenge == YardChallenge():
            yield ("challenge",), "challenge asks for nothing; give it a key or remove it"

    def challenge_text(self) -> str | None:
        return self.challenge.describe() if self.challenge else None

    def challenge_in(self, state: State) -> ChallengeState | None:
        return as_yard(state)["challenge"]

    def score_in(self, state: State) -> int:
        return 0

    def result_in(self, state: State) -> Result:
        grade, *others = (classmate["total"] for classmate in as_yard(state)["classmates"])
        figures = {"turns": state["turn"], "grade": grade}
        if others:
            figures["rival_grade"] = max(others)
        return Result(figures, merit=(grade,))

    @cached_property
    def beat(self) -> tuple[int, ...]:
        return beat_through(self.ground, self.patrol) if self.patrol else ()

    @property
    def heaps(self) -> int:
        """How many pieces of trash are drawn from the pool."""
        if not self.map:
            return self._lawn * self.litter // 100
        if RICHES_LETTER in self.legend:
            return self.map.count(TRASH_LETTER)
        return self.map.count(TRASH_LETTER) + self.map.count(RICHES_LETTER)

    @cached_property
    def ground(self) -> tuple[str, ...]:
        if self.map:
            return bare_ground(map_rows(self.map), self.legend)
        return plain_ground(self.size, self.building, self._waste_rows)

    @property
    def _waste_rows(self) -> int:
        """Without a map."""
        return min(_WASTE_ROWS, LARGEST_WASTE // self.size) if self.mines else 0

    @cached_property
    def _lawn(self) -> int:
        return "".join(self.ground).count(OUTSIDE)
