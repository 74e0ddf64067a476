"""The files that a mod's definitions name, beside the shipped parts that they may name instead."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from recess.content.definitions.look import part_names
from recess.content.problems import KeyPath, Report
from recess.content.reading.files import Unreadable
from recess.content.reading.pictures import LARGEST_PICTURE, read_picture
from recess.content.reading.source import Entry
from recess.text import quoted, slug


def is_attachment(kind: str) -> bool:
    """Whether a key that names this kind means a shipped part or a file, and not a definition."""
    return kind in part_names()


@dataclass
class Attachments:
    """By the label of their file."""

    pictures: dict[str, bytes] = field(default_factory=dict)

    def attach(self, entry: Entry, path: KeyPath, name: str, kind: str, report: Report) -> str:
        """The one spelling of a shipped part's name or, once it is read, the label of a file."""
        if kind != "body" or "." not in name:
            if slug(name) not in part_names()[kind]:
                report.add(entry.problem(path, report.unknown(kind, name, part_names()[kind])))
            return slug(name)
        if entry.source.file is None:
            return name
        try:
            file = entry.source.file.neighbour(name)
            if file.label not in self.pictures:
                self.pictures[file.label] = read_picture(file.data(LARGEST_PICTURE))
        except Unreadable as error:
            report.add(entry.problem(path, f"the picture {quoted(name)}: {error}"))
            return name
        return file.label

    def pictures_of(self, tables: Mapping[str, Any]) -> dict[str, bytes]:
        """Those that these tables name, wherever in them a look is."""
        return {text: self.pictures[text] for text in _texts(tables) if text in self.pictures}


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _texts(item)
