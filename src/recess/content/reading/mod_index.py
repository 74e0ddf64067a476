"""Every entry of every mod, filed by kind and id in load order."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from recess.components.common.layers import TRASH
from recess.content.definitions import KINDS
from recess.content.definitions.base import EDITION
from recess.content.problems import Problem, Report
from recess.content.reading.editions import ASIDE, meant_as_new
from recess.content.reading.files import ModFile, Unreadable, files_of
from recess.content.reading.source import BUILT_IN, Entry, Source
from recess.content.reading.syntax import parse_toml, repaired
from recess.content.reading.trash_list import name_key, read_trash_list
from recess.text import printable, quoted, slug

MOST_DEFINITIONS = 20_000
_MOST_TYPOS = 20
HEADER = "mod"


@dataclass
class Mod:
    path: Path
    headers: list[Entry] = field(default_factory=list)
    """Its `[mod]` tables."""
    entries: list[Entry] = field(default_factory=list)


class ModIndex:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.mods: list[Mod] = []
        self._added = 0
        self.set_aside: dict[tuple[str, str], str] = {}
        """By kind and id: what the built-in game now means by a name that a mod has taken."""
        self.entries: dict[str, dict[str, list[Entry]]] = {kind: {} for kind in KINDS}
        """For each definition, the entries that make it up: the first defines it and the rest patch it."""

    def defined_in(self, kind: str, id: str) -> int:
        """The number of the mod that added it."""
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
                self._read_file(file)
            except Unreadable as error:
                self.report.add(Problem(file.label, error.line, str(error)))
            if self._added > MOST_DEFINITIONS:  # Checking the rest would take seconds, and mend nothing.
                self.report.stop_on_errors()
        self._resolve_namesakes(self.mods[-1], len(self.mods) - 1)

    def read_tables(self, source: Source, document: dict[str, Any]) -> None:
        self._add_entries(source, list(self._entries_in(source, document)))

    def _read_file(self, file: ModFile) -> None:
        source = Source(file.label, len(self.mods) - 1, file)
        if file.is_trash_list:
            self._add_entries(source, read_trash_list(source, file.text(), self._trash_by_name(), self.report))
        else:
            source.toml = file.text()
            self.read_tables(source, self._parse(source))

    def _resolve_namesakes(self, mod: Mod, number: int) -> None:
        """Where a mod's entries are no patch, the earlier ones are dropped or, if built in and newer, renamed."""
        stated = mod.headers[0].peek("edition") if mod.headers else None
        for kind, id in dict.fromkeys((entry.kind, entry.id) for entry in mod.entries):
            own = [entry for entry in self.entries[kind][id] if entry.source.mod == number]
            earlier = self.entries[kind][id][: -len(own)]
            if earlier and earlier[0].source.mod == BUILT_IN and meant_as_new(own, str(stated or 1)):
                self._set_aside(earlier, own)
            elif any(entry.peek("like") is not None for entry in own):
                self.entries[kind][id] = own

    def _set_aside(self, built_in: list[Entry], own: list[Entry]) -> None:
        kind = own[0].kind
        id = own[0].id
        if built_in[0].peek("name") is None:
            built_in[0].table["name"] = KINDS[kind].name_from(id)
        for entry in built_in:
            entry.id = ASIDE + id
            entry.written_id = id
        self.entries[kind] |= {id: own, ASIDE + id: built_in}
        self.set_aside |= {(kind, id): ASIDE + id, ("level", f"{kind}.{id}"): f"{kind}.{ASIDE}{id}"}
        advice = f"to patch that one, put edition = {EDITION} under [mod]"
        self.report.add(
            own[0].problem((), f"this is your own, and the game's is now {ASIDE}{id}; {advice}", warning=True)
        )

    def _parse(self, source: Source) -> dict[str, Any]:
        """A typo whose meaning is clear is reported and read past, so that what follows is checked too."""
        for _ in range(_MOST_TYPOS):
            try:
                return parse_toml(source.toml)
            except Unreadable as error:
                text = repaired(source.toml, error.line or 1)
                if text == source.toml:
                    raise
                self.report.add(Problem(source.label, error.line, str(error)))
                source.toml = text
        return parse_toml(source.toml)

    def _add_entries(self, source: Source, entries: list[Entry]) -> None:
        if source.mod != BUILT_IN:
            self._added += sum(entry.id not in self.entries[entry.kind] for entry in entries)
        if self._added > MOST_DEFINITIONS:
            raise Unreadable(f"more than the limit of {MOST_DEFINITIONS:,} definitions from mods")
        if not entries and not self.mods[-1].headers:
            self.report.add(Problem(source.label, None, "this file defines nothing", warning=True))
        for entry in entries:
            earlier = self.entries[entry.kind].setdefault(entry.id, [])
            if earlier and earlier[-1].source is source:
                self.report.add(entry.problem((), "is defined twice in this file, in two spellings; keep one"))
            earlier.append(entry)
            self.mods[-1].entries.append(entry)

    def _entries_in(self, source: Source, document: dict[str, Any]) -> Iterator[Entry]:
        for spelt, tables in document.items():
            kind = slug(spelt)
            if kind not in (*KINDS, HEADER) or not isinstance(tables, dict):
                self.report.add(source.problem((kind,), self._why_no_kind(spelt, tables)))
            elif kind == HEADER:
                self.mods[-1].headers.append(Entry(source, HEADER, "", tables))
            else:
                yield from self._entries_of_kind(source, kind, tables)

    def _why_no_kind(self, spelt: str, value: Any) -> str:
        kind = slug(spelt)
        if kind == HEADER:
            return f"{kind} must be a table in single brackets: [{kind}]"
        if kind in KINDS:
            return f"{kind} must be a table in single brackets: [{kind}.my-{kind}]"
        if isinstance(value, dict | list):
            return self.report.unknown("kind", spelt, [*KINDS, HEADER])
        return f"the key {quoted(spelt)} stands above the first table; put it under one, such as [ant.my-ant]"

    def _entries_of_kind(self, source: Source, kind: str, tables: dict[str, Any]) -> Iterator[Entry]:
        for name, table in tables.items():
            if not isinstance(table, dict):
                fault = f"{quoted(name)} must be under a header with an id: [{kind}.my-id]"
                self.report.add(source.problem((kind, name), fault))
            elif not slug(name) or printable(name) != name:
                fault = f"{quoted(name)} cannot be an id; use letters, digits and hyphens"
                self.report.add(source.problem((kind, name), fault))
            else:
                yield Entry(source, kind, slug(name), table)

    def _trash_by_name(self) -> dict[str, str]:
        known = self.entries[TRASH]
        named = [(entry.peek("name"), id) for id, entries in known.items() for entry in entries]
        return {id: id for id in known} | {name_key(name): id for name, id in named if isinstance(name, str)}
