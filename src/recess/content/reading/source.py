"""Tables that remember where they were written."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from recess.content.problems import KeyPath, Problem
from recess.content.reading.files import ModFile
from recess.content.reading.locate import key_lines
from recess.text import shortened, slug

BUILT_IN = 0
"""The built-in game's number in the load order."""


@dataclass(eq=False)
class Source:
    label: str
    mod: int
    """Its mod's number in the load order."""
    file: ModFile | None = None
    text: str = ""
    lines: dict[KeyPath, int] = field(default_factory=dict)
    _unread: Iterator[tuple[KeyPath, int]] | None = None

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a key, or of the nearest thing around it that the file spells out."""
        path = tuple(slug(part) if isinstance(part, str) else part for part in path)
        self._unread = self._unread or key_lines(self.text if self.file and not self.file.is_trash_list else "")
        while path not in self.lines and (found := next(self._unread, None)):  # No further, for it takes seconds.
            self.lines.setdefault(*found)
        return next((self.lines[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.lines), None)

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        return Problem(self.label, self.line_of(path), message, warning)


@dataclass(eq=False)
class Entry:
    """One `[kind.id]` table of one file."""

    source: Source
    kind: str
    id: str
    table: dict[str, Any] = field(default_factory=dict)
    written_id: str = ""
    """If that is no longer its id."""

    @property
    def title(self) -> str:
        return f"{self.kind}.{self.id}" if self.id else self.kind

    def peek(self, key: str) -> Any:
        """A key's value, before the table has been tidied."""
        return next((value for spelt, value in self.table.items() if slug(spelt) == key), None)

    def line_of(self, path: KeyPath) -> int | None:
        return self.source.line_of((self.kind, self.written_id or self.id, *path) if self.id else (self.kind, *path))

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        return Problem(self.source.label, self.line_of(path), f"{shortened(self.title)}: {message}", warning)
