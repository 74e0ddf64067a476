"""Every entry of every mod, filed by kind and id in load order."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from recess.components.common.layers import TRASH
from recess.content.definitions import KINDS
from recess.content.definitions.base import EDITION, ModHeader
from recess.content.problems import Report
from recess.content.reading.editions import ASIDE, edition_of, meant_as_new
from recess.content.reading.file_names import bare_name
from recess.content.reading.source import BUILT_IN, Entry, Source
from recess.content.reading.tables import HEADER, entries_in
from recess.content.reading.trash_list import name_key
from recess.text import slug


@dataclass(eq=False)
class Mod:
    path: Path
    headers: list[Entry] = field(default_factory=list)
    """Its `[mod]` tables."""
    header: ModHeader = field(default_factory=ModHeader)
    entries: list[Entry] = field(default_factory=list)
    used_files: set[str] = field(default_factory=set)
    """The labels of those that hold its definitions, and of those that the definitions name."""

    @property
    def names(self) -> set[str]:
        """By which another mod can require it."""
        return {slug(name) for name in (self.header.name, self.path.name, self.path.stem, bare_name(self.path.name))}

    def requires(self, other: "Mod") -> bool:
        return not other.names.isdisjoint(map(slug, self.header.requires))


class ModIndex:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.mods: list[Mod] = []
        self.set_aside: dict[tuple[str, str], str] = {}
        """By kind and id: what the built-in game now means by a name that a mod has taken."""
        self.entries: dict[str, dict[str, list[Entry]]] = {kind: {} for kind in KINDS}
        """For each definition, the entries that make it up: the first defines it and the rest patch it."""

    def defined_in(self, kind: str, id: str) -> int:
        """The number of the mod that added it."""
        return self.entries[kind][id][0].source.mod

    def edition_of(self, kind: str, id: str) -> int:
        """The one that brought a built-in definition, or that a mod's was written for."""
        first = self.entries[kind][id][0]
        if first.source.mod == BUILT_IN:
            return edition_of(kind, first.written_id or id)
        return self.mods[first.source.mod].header.edition

    def is_in_edition(self, kind: str, id: str, edition: int) -> bool:
        """What a mod adds is in all of them."""
        return self.defined_in(kind, id) != BUILT_IN or self.edition_of(kind, id) <= edition

    def trash_by_name(self) -> dict[str, str]:
        """The ids of the items that the last mod can know of."""
        edition = self.mods[-1].header.edition
        known = {id: entries for id, entries in self.entries[TRASH].items() if self.is_in_edition(TRASH, id, edition)}
        named = [(entry.peek("name"), id) for id, entries in known.items() for entry in entries]
        return {id: id for id in known} | {name_key(name): id for name, id in named if isinstance(name, str)}

    def read_tables(self, source: Source, document: dict[str, Any]) -> None:
        self.add_entries(entry for entry in entries_in(source, document, self.report) if entry.kind != HEADER)

    def add_entries(self, entries: Iterable[Entry]) -> None:
        """To the last mod."""
        for entry in entries:
            earlier = self.entries[entry.kind].setdefault(entry.id, [])
            if earlier and earlier[-1].source is entry.source:
                self.report.add(entry.problem((), "is defined twice in this file, in two spellings; keep one"))
            earlier.append(entry)
            self.mods[-1].entries.append(entry)

    def resolve_namesakes(self) -> None:
        """Where the last mod's entries are no patch, the earlier ones are dropped or, if built in and newer, renamed.

        What is new goes last in the mod's own order, as if the game had no such id: luck draws by that order.
        """
        mod = self.mods[-1]
        for kind, id in dict.fromkeys((entry.kind, entry.id) for entry in mod.entries):
            own = [entry for entry in self.entries[kind][id] if entry.source.mod == len(self.mods) - 1]
            earlier = self.entries[kind][id][: -len(own)]
            if not earlier:
                self.entries[kind][id] = self.entries[kind].pop(id)
            elif earlier[0].source.mod == BUILT_IN and meant_as_new(own, mod.header, mod.entries):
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
        renamed = {ASIDE + id if other == id else other: entries for other, entries in self.entries[kind].items()}
        self.entries[kind] = renamed | {ASIDE + id: built_in, id: own}
        self.set_aside |= {(kind, id): ASIDE + id, ("level", f"{kind}.{id}"): f"{kind}.{ASIDE}{id}"}
        advice = f"to patch that one, put edition = {EDITION} under [mod]"
        self.report.add(
            own[0].problem((), f"this is your own, and the game's is now {ASIDE}{id}; {advice}", warning=True)
        )
