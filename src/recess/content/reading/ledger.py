"""Every entry of every mod, filed by kind and id in load order."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from recess.components.trait import TRASH
from recess.content.definitions import KINDS
from recess.content.problems import Problem, Report
from recess.content.reading.files import Unreadable, files_of
from recess.content.reading.source import BUILT_IN, Entry, Source
from recess.content.reading.syntax import mended, parse_toml
from recess.content.reading.trash_list import name_key, read_trash_list
from recess.text import printable, quoted, slug

MOST_DEFINITIONS = 20_000
_MOST_SLIPS = 20
HEADER = "mod"


@dataclass
class Mod:
    path: Path
    headers: list[Entry] = field(default_factory=list)
    """Its `[mod]` tables."""
    entries: list[Entry] = field(default_factory=list)


class Ledger:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.mods: list[Mod] = []
        self._added = 0
        self.entries: dict[str, dict[str, list[Entry]]] = {kind: {} for kind in KINDS}
        """For each definition, the entries that make it up: the first defines it and the rest patch it."""

    def born_in(self, kind: str, id: str) -> int:
        return self.entries[kind][id][0].source.mod

    def read_mod(self, path: Path) -> None:
        self.mods.append(Mod(path))
        try:
            files = files_of(path)
        except Unreadable as error:
            self.report.add(Problem(str(path), error.line, str(error)))
            return
        for file in files:
            try:
                source = Source(file.label, len(self.mods) - 1, file, file.text())
                if file.is_trash_list:
                    self._file(source, read_trash_list(source, self._trash_by_name(), self.report))
                else:
                    self.read_tables(source, self._parse(source))
            except Unreadable as error:
                self.report.add(Problem(file.label, error.line, str(error)))

    def read_tables(self, source: Source, document: dict[str, Any]) -> None:
        self._file(source, list(self._entries_in(source, document)))

    def _parse(self, source: Source) -> dict[str, Any]:
        """A slip whose meaning is clear is reported and read past, so that what follows is checked too."""
        for _ in range(_MOST_SLIPS):
            try:
                return parse_toml(source.text)
            except Unreadable as error:
                if (text := mended(source.text, error.line or 1)) == source.text:
                    raise
                self.report.add(Problem(source.label, error.line, str(error)))
                source.text = text
        return parse_toml(source.text)

    def _file(self, source: Source, entries: list[Entry]) -> None:
        new = sum(entry.id not in self.entries[entry.kind] for entry in entries)
        self._added += new * (source.mod != BUILT_IN)
        if self._added > MOST_DEFINITIONS:
            raise Unreadable(f"more than the limit of {MOST_DEFINITIONS:,} definitions from mods")
        if not entries and not self.mods[-1].headers:
            self.report.add(Problem(source.label, None, "this file defines nothing", warning=True))
        for entry in entries:
            earlier = self.entries[entry.kind].setdefault(entry.id, [])
            if earlier and earlier[-1].source is source:
                self.report.add(entry.problem((), "is defined twice in this file, in two spellings; keep one"))
            if entry.peek("like") is not None:
                earlier[:] = [other for other in earlier if other.source.mod == source.mod]
            earlier.append(entry)
            self.mods[-1].entries.append(entry)

    def _entries_in(self, source: Source, document: dict[str, Any]) -> Iterator[Entry]:
        def complain(*path: str, message: str) -> None:
            self.report.add(source.problem(path, message))

        for spelt, tables in document.items():
            kind = slug(spelt)
            if kind == HEADER and isinstance(tables, dict):
                self.mods[-1].headers.append(Entry(source, HEADER, "", tables))
            elif kind not in (*KINDS, HEADER):
                stray = f"the key {quoted(spelt)} stands above the first table; put it under one, such as [ant.my-ant]"
                unknown = self.report.unknown("kind", spelt, [*KINDS, HEADER])
                complain(kind, message=unknown if isinstance(tables, dict | list) else stray)
            elif not isinstance(tables, dict):
                example = f"[{kind}]" if kind == HEADER else f"[{kind}.my-{kind}]"
                complain(kind, message=f"{kind} must be a table in single brackets: {example}")
            else:
                for name, table in tables.items():
                    if not isinstance(table, dict):
                        complain(
                            kind, name, message=f"{quoted(name)} must be under a header with an id: [{kind}.my-id]"
                        )
                    elif not slug(name) or printable(name) != name:
                        complain(kind, name, message=f"{quoted(name)} cannot be an id; use letters, digits and hyphens")
                    else:
                        yield Entry(source, kind, slug(name), table)

    def _trash_by_name(self) -> dict[str, str]:
        known = self.entries[TRASH]
        named = [(entry.peek("name"), id) for id, entries in known.items() for entry in entries]
        return {id: id for id in known} | {name_key(name): id for name, id in named if isinstance(name, str)}
