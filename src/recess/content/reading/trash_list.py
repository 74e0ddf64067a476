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


def read_trash_list(source: Source, text: str, ids_by_name: Mapping[str, str], report: Report) -> list[Entry]:
    """An item named like a known one patches its value; any other is new."""

    def note(line: int, message: str, *, warning: bool = True) -> None:
        report.add(Problem(source.label, line, message, warning))

    numbered = enumerate(text.split("\n"), 1)
    rows = [(line, " ".join(text.split())) for line, text in numbered if text.strip() and text.strip()[0] != "#"]
    count_line, count = rows.pop(0) if rows and _COUNT.fullmatch(rows[0][1]) else (0, None)
    pairs = [(line, pair) for line, text in rows if (pair := _TWO_ITEMS.fullmatch(text[:1000]))]
    if len(pairs) == len(rows) >= 3 and (count is None or int(count) == 2 * len(rows)):
        note(rows[0][0], f"read as two columns, {2 * len(rows)} items; if a line is one item, start with the count")
        rows = [(line, text) for line, pair in pairs for text in pair.groups()]
    elif len(pairs) >= 3 and len(pairs) > len(rows) / 2 and count is None:
        note(pairs[0][0], "most lines seem to hold two items, but each is read as one; put one item on a line")
    if count is not None and int(count) != len(rows):
        note(count_line, f"the count says {int(count)} items but the list has {len(rows)}; all of them are used")

    entries: dict[str, Entry] = {}
    for line, text in rows:
        item = _ITEM.fullmatch(text)
        if item is None:
            note(line, f'{quoted(text)} must be a whole number and then a name, such as "7 beer can"', warning=False)
            continue
        value, name = int(item[1]), item[2]
        known = ids_by_name.get(name_key(name))
        trash_id = known or printable(name_key(name))
        if trash_id in entries:
            note(line, f"{quoted(name)} is listed twice; this value is used")
        entries[trash_id] = Entry(source, TRASH, trash_id, {"value": value} | ({} if known else {"name": name}))
        source.lines[TRASH, trash_id] = line
    return list(entries.values())
