"""The hunter's memory, and what waits in the rooms."""

from dataclasses import dataclass, field

from recess.components.common.component import Changing, Component


@dataclass(slots=True)
class Trail(Changing):
    visited: list[int] = field(default_factory=list)
    frontier: dict[int, str] = field(default_factory=dict)
    """The open rooms and their names, in the order in which they were found."""


@dataclass(frozen=True, slots=True)
class Prize(Component):
    """Whoever enters its room wins."""


@dataclass(frozen=True, slots=True)
class Deadly(Component):
    """Whoever enters its room loses."""


@dataclass(slots=True)
class Clues(Changing):
    """The clues of a pyramid, by the room in which they were read."""

    saved_as = "Senses"

    stench: dict[int, int] = field(default_factory=dict)
    echo: dict[int, int] = field(default_factory=dict)


@dataclass(frozen=True, slots=True)
class Caves(Component):
    """A generated mountain's rooms, row by row. It is in the scene so that a save does not depend on the generator."""

    names: tuple[str, ...]
    parents: tuple[int | None, ...]
    touches: tuple[tuple[int, ...], ...]
    par: int
