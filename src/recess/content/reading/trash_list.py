"""The plain trash file: an optional count, then a value and a name on each line."""

import re
from collections.abc import Mapping

from recess.components.common.layers import TRASH
from recess.content.problems import Problem, Report
from recess.content.reading.source import Entry, Source
from recess.text import printable, quoted, slug

_COUNT = re.compile(r"\d{1,20}")
_ITEM = re.compile(r"([-+]?\d{1,20}) (.+)")
_TWO_ITEMS = re.compile(r"(\d+ .+) (\d+ .+)")


def name_key(name: str) -> str:
    return slug(name.replace("\N{RIGHT SINGLE QUOTATION MARK}", "'"))


def share_of_items(text: str) -> float:
    """How much of a text reads as such a list, from 0 to 1."""
    rows = [row for _, row in _rows(text) if not _COUNT.fullmatch(row)]
    return sum(bool(_ITEM.fullmatch(row)) for row in rows) / len(rows) if rows else 0


def read_trash_list(source: Source, text: str, ids_by_name: Mapping[str, str], report: Report) -> list[Entry]:
    """An item named like a known one patches its value; any other is new."""
    entries: dict[str, Entry] = {}
    for line, row in _item_rows(source.label, text, report):
        item = _ITEM.fullmatch(row)
        if item is None:
            fault = f'{quoted(row)} must be a whole number and then a name, such as "7 beer can"'
            report.add(Problem(source.label, line, fault))
            continue
        value, name = item.groups()
        table: dict[str, int | str] = {"value": int(value)}
        id = ids_by_name.get(name_key(name))
        if not id:
            id = printable(name_key(name))
            table["name"] = name
        if id in entries:
            report.add(Problem(source.label, line, f"{quoted(name)} is listed twice; this value is used", warning=True))
        entries[id] = Entry(source, TRASH, id, table)
        source.lines[TRASH, id] = line
    return list(entries.values())


def _rows(text: str) -> list[tuple[int, str]]:
    lines = [" ".join(line.split()) for line in text.split("\n")]
    return [(line, row) for line, row in enumerate(lines, 1) if row and not row.startswith("#")]


def _item_rows(file: str, text: str, report: Report) -> list[tuple[int, str]]:
    """The text of each item with its line: without the count, and with two columns taken apart."""

    def warn(line: int, message: str) -> None:
        report.add(Problem(file, line, message, warning=True))

    rows = _rows(text)
    count = None
    if rows and _COUNT.fullmatch(rows[0][1]):
        count_line, digits = rows.pop(0)
        count = int(digits)

    pairs = [(line, pair) for line, row in rows if (pair := _TWO_ITEMS.fullmatch(row[:1000]))]
    if len(pairs) == len(rows) >= 3 and count in (None, 2 * len(rows)):
        warn(rows[0][0], f"read as two columns, {2 * len(rows)} items; if a line is one item, start with the count")
        rows = [(line, row) for line, pair in pairs for row in pair.groups()]
    elif len(pairs) >= 3 and len(pairs) > len(rows) / 2 and count is None:
        warn(pairs[0][0], "most lines seem to hold two items, but each is read as one; put one item on a line")
    if count is not None and count != len(rows):
        warn(count_line, f"the count says {count} items but the list has {len(rows)}; all of them are used")
    return rows
