"""From the text of a TOML file to its entries."""

from collections.abc import Iterator
from typing import Any

from recess.content.definitions import KINDS
from recess.content.problems import Problem, Report
from recess.content.reading.files import Unreadable
from recess.content.reading.source import Entry, Source
from recess.content.reading.syntax import parse_toml, repaired
from recess.text import printable, quoted, slug

HEADER = "mod"
_MOST_TYPOS = 20


def parsed(source: Source, report: Report) -> dict[str, Any]:
    """A typo whose meaning is clear is reported and read past, so that what follows is checked too."""
    for _ in range(_MOST_TYPOS):
        try:
            return parse_toml(source.toml)
        except Unreadable as error:
            text = repaired(source.toml, error.line or 1)
            if text == source.toml:
                raise
            report.add(Problem(source.label, error.line, str(error)))
            source.toml = text
    return parse_toml(source.toml)


def entries_in(source: Source, document: dict[str, Any], report: Report) -> Iterator[Entry]:
    """A `[mod]` table is one too, of the kind `HEADER`."""
    for spelt, tables in document.items():
        kind = slug(spelt)
        if kind not in (*KINDS, HEADER) or not isinstance(tables, dict):
            report.add(source.problem((kind,), _why_no_kind(spelt, tables, report)))
        elif kind == HEADER:
            yield Entry(source, HEADER, "", tables)
        else:
            yield from _entries_of_kind(source, kind, tables, report)


def _why_no_kind(spelt: str, value: Any, report: Report) -> str:
    kind = slug(spelt)
    if kind == HEADER:
        return f"{kind} must be a table in single brackets: [{kind}]"
    if kind in KINDS:
        return f"{kind} must be a table in single brackets: [{kind}.my-{kind}]"
    if isinstance(value, dict | list):
        return report.unknown("kind", spelt, [*KINDS, HEADER])
    return f"the key {quoted(spelt)} stands above the first table; put it under one, such as [ant.my-ant]"


def _entries_of_kind(source: Source, kind: str, tables: dict[str, Any], report: Report) -> Iterator[Entry]:
    for name, table in tables.items():
        if not isinstance(table, dict):
            fault = f"{quoted(name)} must be under a header with an id: [{kind}.my-id]"
            report.add(source.problem((kind, name), fault))
        elif not slug(name) or printable(name) != name:
            fault = f"{quoted(name)} cannot be an id; use letters, digits and hyphens"
            report.add(source.problem((kind, name), fault))
        else:
            yield Entry(source, kind, slug(name), table)
