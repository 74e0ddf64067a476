"""Reads each mod by itself, since the order of loading is known only when all their headers are."""

from dataclasses import dataclass, field
from pathlib import Path

from recess.content.problems import Problem, Report
from recess.content.reading import file_names
from recess.content.reading.files import ModFile, ModFiles, Unreadable, files_of
from recess.content.reading.mod_index import Mod, ModIndex
from recess.content.reading.source import BUILT_IN, Entry, Source
from recess.content.reading.tables import HEADER, entries_in, parsed
from recess.content.reading.trash_list import read_trash_list
from recess.content.reading.unused import holds_definitions

MOST_DEFINITIONS = 20_000


@dataclass
class Document:
    source: Source
    entries: list[Entry] = field(default_factory=list)
    trash_list: str | None = None
    """Its text. Which of its items are new depends on the mods before it."""

    @property
    def headers(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.kind == HEADER]


@dataclass
class OpenMod:
    """A mod, with what is needed of it only while loading."""

    mod: Mod
    files: ModFiles = field(default_factory=ModFiles)
    documents: list[Document] = field(default_factory=list)


def definition_files(files: ModFiles) -> list[ModFile]:
    """In load order. Raises `Unreadable` if there are none."""
    chosen = files.all if files.is_one_file else list(filter(holds_definitions, files.all))
    if not chosen:
        raise Unreadable("there is no .toml file in this mod")
    return chosen


class ModReader:
    """The first mod that it opens is the built-in game."""

    def __init__(self, report: Report) -> None:
        self._report = report
        self._titles: set[str] = set()
        self._built_in: int | None = None

    def open(self, path: Path) -> OpenMod:
        opened = OpenMod(Mod(path))
        try:
            opened.files = files_of(path, opened.mod.used_files)
            for label, reason in opened.files.refused_links.items():
                self._report.add(Problem(label, None, f"this file is not used: {reason}", warning=True))
            for file in definition_files(opened.files):
                opened.mod.used_files.add(file.label)
                opened.documents += self._read(file)
        except Unreadable as error:
            self._report.add(Problem(str(path), error.line, str(error)))
        opened.documents = self._without_copies(opened.documents)
        opened.mod.headers = [header for document in opened.documents for header in document.headers]
        if self._built_in is None:
            self._built_in = len(self._titles)
        return opened

    def add_to(self, index: ModIndex, opened: OpenMod) -> None:
        """As the next in the load order."""
        index.mods.append(opened.mod)
        for document in opened.documents:
            source = document.source
            source.mod = len(index.mods) - 1
            entries = [entry for entry in document.entries if entry.kind != HEADER]
            if document.trash_list is not None:
                entries = read_trash_list(source, document.trash_list, index.trash_by_name(), self._report)
                self._count(source, entries)
            if not entries and not opened.mod.headers:
                self._report.add(Problem(source.label, None, "this file defines nothing", warning=True))
            index.add_entries(entries)
        index.resolve_namesakes()

    def _read(self, file: ModFile) -> list[Document]:
        source = Source(file.label, BUILT_IN, file)  # Numbered when it joins the index.
        try:
            if file.is_trash_list:
                return [Document(source, trash_list=file.text())]
            source.toml = file.text()
            entries = list(entries_in(source, parsed(source, self._report), self._report))
        except Unreadable as error:
            self._report.add(Problem(file.label, error.line, str(error)))
            return []
        self._count(source, entries)
        return [Document(source, entries)]

    def _count(self, source: Source, entries: list[Entry]) -> None:
        self._titles.update(entry.title for entry in entries if entry.kind != HEADER)
        if self._built_in is not None and len(self._titles) - self._built_in > MOST_DEFINITIONS:
            fault = f"more than the limit of {MOST_DEFINITIONS:,} definitions from mods"
            self._report.add(Problem(source.label, None, fault))
            self._report.stop_on_errors()  # Checking the rest would take seconds, and mend nothing.

    def _without_copies(self, documents: list[Document]) -> list[Document]:
        """A spare copy of the file with the header would be a second header."""
        headed = [document for document in documents if document.headers]
        copies = {document.source for document in headed if file_names.is_copy(document.source.label)}
        if len(copies) == len(headed):
            return documents
        for copy in copies:
            reason = "it is named like a copy, and has a second [mod] table"
            self._report.add(Problem(copy.label, None, f"this file is not used: {reason}", warning=True))
        return [document for document in documents if document.source not in copies]
