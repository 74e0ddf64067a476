"""What people in a yard say."""

from dataclasses import dataclass

from recess.components.common.component import Changing, Component

ITEM = "{item}"
LINE = "{line}"


@dataclass(slots=True)
class Talks(Changing):
    lines: tuple[str, ...]
    spoken: int = 0


@dataclass(frozen=True, slots=True)
class Announces(Component):
    """It says this in place of its next line."""

    pattern: str


@dataclass(frozen=True, slots=True)
class ItemNames(Component):
    """In a yard with `speech`, where lines can name trash."""

    by_kind: dict[str, str]
