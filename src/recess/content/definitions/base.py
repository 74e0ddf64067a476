from abc import abstractmethod
from typing import Annotated, ClassVar, NamedTuple

from pydantic import AfterValidator

from recess.components.common.fields import Flag, Table, key, number
from recess.content.definitions.staging import Staged
from recess.state import State
from recess.state.common import ChallengeState

FIRST_EDITION = 1
EDITION = 3
"""Raised when the game gains an id after a release; `tools/editions.py` then records it."""
NOT_INHERITED = ("name", "description")
_MOST_NAMES = 1_000


class Definition(Table):
    rosters: ClassVar[tuple[tuple[str, str], ...]] = ()
    """The field of each list that later mods join, and the kind that it lists."""

    name: str = key("", "What players see. Left out, it is the id in words. Not inherited.")
    description: str = key("", "A line for the Almanac or the level list. Not inherited.")

    @classmethod
    def name_from(cls, id: str) -> str:
        return " ".join(word.capitalize() for word in id.split("-"))


class Result(NamedTuple):
    """How a finished game went, beside being won or lost."""

    figures: dict[str, float]
    """Every game of one level has the same ones."""
    merit: tuple[float, ...]
    """Of two games with the same outcome, the greater went better."""


class Level(Staged, Definition):
    replaced_by_map: ClassVar[tuple[str, ...]] = ()

    listed: Flag = key(True, "Offered in the menus. Set it to false for a level that is only a part of a fair.")

    def own_seed(self) -> int | None:
        """For a game that is given none. Without one of its own, a seed is drawn."""
        return None

    @abstractmethod
    def challenge_text(self) -> str | None:
        """What the second star asks for. Without a challenge, it comes with the win."""

    @abstractmethod
    def challenge_in(self, state: State) -> ChallengeState | None:
        """How a game of this level stands with that challenge."""

    def earns_stars(self, state: State) -> bool:
        return state["outcome"] == "won"

    @abstractmethod
    def score_in(self, state: State) -> int:
        """For the player's best score. It is 0 where none is kept."""

    @abstractmethod
    def result_in(self, state: State) -> Result:
        """For comparing bots."""


def _not_too_many(names: tuple[str, ...]) -> tuple[str, ...]:
    if len(names) > _MOST_NAMES:
        raise ValueError(f"is longer than the limit of {_MOST_NAMES:,}")
    return names


_Names = Annotated[tuple[str, ...], AfterValidator(_not_too_many)]


class ModHeader(Table):
    """What a mod is called, and how it stands to the game and to other mods."""

    name: str = key("", "The mod's name. Left out, it is the name of its file or folder.")
    version: str = key("", 'Any text, such as `"1.2"`.')
    description: str = key("", "One line about it.")
    author: str = key("", "Who made it.")
    edition: Annotated[int, number(FIRST_EDITION, EDITION)] = key(
        FIRST_EDITION, "Of the game, when the mod was written. [Editions](mod-files.md#editions) says what follows."
    )
    requires: _Names = key((), "The mods that it needs and loads after, each by its name or its file's.")
    hides: _Names = key((), 'Built-in definitions to take off rosters and menus, such as `"colony.test"` or `"ant.*"`.')


def map_rows(text: str) -> tuple[str, ...]:
    """The rows of a drawn map, which may be indented."""
    rows = tuple(row.strip() for row in text.split("\n") if row.strip())
    if not rows:
        raise ValueError("is empty; draw it between triple quotes, a row on each line")
    return rows


def map_faults(rows: tuple[str, ...], letters: str, most: tuple[int, int]) -> list[tuple[tuple[int, ...], str]]:
    """What any drawn map can get wrong, by row."""
    most_rows, most_columns = most
    if len(rows) > most_rows or len(rows[0]) > most_columns:
        return [((), f"the map is {len(rows)} x {len(rows[0])}, over the limit of {most_rows} x {most_columns}")]
    faults: list[tuple[tuple[int, ...], str]] = []
    for index, row in enumerate(rows):
        if len(row) != len(rows[0]):
            faults.append(((index,), f"the map is ragged: this row has {len(row)} cells and the first {len(rows[0])}"))
        if strange := next((letter for letter in row if letter not in letters), None):
            faults.append(((index,), f'the map has an unknown letter "{strange}"; use {" ".join(letters)}'))
    return faults
