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
    """Only needed while loading, to find the pictures beside it."""
    toml: str = ""
    """Its text, if it is a TOML file."""
    lines: dict[KeyPath, int] = field(default_factory=dict)
    """Of the keys that have been found so far."""
    _scan: Iterator[tuple[KeyPath, int]] | None = None

    def __getstate__(self) -> dict[str, Any]:
        """Neither an open zip nor a generator can be pickled. A copy scans its text again from the top."""
        return vars(self) | {"file": None, "_scan": None}

    def line_of(self, path: KeyPath) -> int | None:
        """The line of a key, or of the nearest thing around it that the file spells out."""
        path = tuple(map(_normalized, path))
        self._scan_to(path)
        while path and path not in self.lines:
            path = path[:-1]
        return self.lines[path] if path else None

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        return Problem(self.label, self.line_of(path), message, warning)

    def _scan_to(self, path: KeyPath) -> None:
        """No further, because all of a large file takes seconds."""
        if self._scan is None:
            self._scan = key_lines(self.toml)
        while path not in self.lines and (found := next(self._scan, None)):
            self.lines.setdefault(*found)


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
        if not self.id:
            return self.source.line_of((self.kind, *path))
        return self.source.line_of((self.kind, self.written_id or self.id, *path))

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        return Problem(self.source.label, self.line_of(path), f"{shortened(self.title)}: {message}", warning)


def _normalized(part: str | int) -> str | int:
    return slug(part) if isinstance(part, str) else part
