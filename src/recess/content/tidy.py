"""One entry, from the way a person typed it to the one way the rest of the loader reads.

Spelling is settled here, and unknown keys and ids are reported. Wrong types pass through, for validation.
"""

import math
import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from recess.components.colony.effects import AMOUNT_WORDS, EVERY_STATUS, KIND_WORDS
from recess.components.colony.reach import UNLIMITED
from recess.components.colony.splits import OWN_KIND
from recess.components.colony.tags import TAG
from recess.components.common.layers import ANT, BEE, INSECT
from recess.content.attachments import Attachments, is_attachment
from recess.content.change import Change, ListChange, NumberChange
from recess.content.definitions import KINDS
from recess.content.first_tries import advice_for
from recess.content.problems import KeyPath, Report
from recess.content.reading.source import BUILT_IN, Entry
from recess.content.shapes import Shape, shape_of
from recess.text import quoted, slug

_NUMBER = re.compile(r"\s*[-+]?\d{1,20}(\.\d{1,20})?\s*")


@dataclass
class Tidier:
    known: Mapping[str, Collection[str]]
    """The ids of each kind."""
    report: Report
    set_aside: Mapping[tuple[str, str], str] = field(default_factory=dict)
    attachments: Attachments = field(default_factory=Attachments)

    def tidy(self, entry: Entry, shape: Shape) -> None:
        entry.table = self._table(entry, (), entry.table, shape)

    def _value(self, entry: Entry, path: KeyPath, value: Any, shape: Shape) -> Any:
        if value is False and shape.removable:
            return None
        if value is True and shape.is_trait:
            return {}
        if isinstance(value, str) and shape.written == "look":
            value = {**dict.fromkeys(shape.keys, False), "body": value}
        if isinstance(value, str) and shape.written == "borrowed":
            return self._id(entry, path, value, OWN_KIND)
        if isinstance(value, str) and shape.written == "several":
            value = [value]
        if isinstance(value, str) and shape.written == "spread" and slug(value) == UNLIMITED:
            value = [UNLIMITED, UNLIMITED]
        if isinstance(value, str) and shape.written == "same" and slug(value) in AMOUNT_WORDS:
            return slug(value)
        if isinstance(value, dict):
            return self._braces(entry, path, value, shape)
        if isinstance(value, list) and shape.form == "list":
            return [self._value(entry, (*path, index), item, shape.inner("")) for index, item in enumerate(value)]
        if shape.form == "number" or shape.written == "range":
            if isinstance(value, str) and value.strip().startswith("+") and not _is_in_a_list(path):
                advice = f"{quoted(value)} sets {path[-1]} to that; to add to it, write {{ add = {value.strip('+ ')} }}"
                self.report.add(entry.problem(path, advice, warning=True))
            return _whole(value)
        if isinstance(value, str) and shape.form == "id":
            return self._id(entry, path, value, shape.names)
        if isinstance(value, str) and shape.form == "choice":
            return slug(value)
        return value

    def _braces(self, entry: Entry, path: KeyPath, value: dict[str, Any], shape: Shape) -> Any:
        if shape.form == "table":
            table = self._table(entry, path, value, shape)
            return _unapplied(table) if shape.written == "patch" else table
        if shape.written == "named":
            value = self._known_keys(entry, path, value, set(map(slug, value)))
        if shape.form == "mapping":
            return {name: self._value(entry, (*path, name), item, shape.inner(name)) for name, item in value.items()}
        if shape.form in ("number", "list") and not _is_in_a_list(path):
            return self._change(entry, path, value, shape)
        return value

    def _table(self, entry: Entry, path: KeyPath, table: dict[str, Any], shape: Shape) -> dict[str, Any]:
        tidied = {}
        if _is_in_a_list(path):
            # An item of a list is never patched. With its defaults spelt out, equal ones compare equal.
            tidied = {key: inner.default for key, inner in shape.keys.items() if inner.default is not None}
        for key, value in self._known_keys(entry, path, table, shape.keys).items():
            tidied[key] = self._value(entry, (*path, key), value, shape.keys[key])
        return tidied

    def _known_keys(self, entry: Entry, path: KeyPath, table: dict[str, Any], keys: Collection[str]) -> dict[str, Any]:
        kept = {}
        for spelt, value in table.items():
            key = slug(spelt)
            if key in kept:
                self.report.add(entry.problem((*path, key), f"{quoted(key)} is given twice; keep one"))
            elif key in keys:
                kept[key] = value
            else:
                misplaced = None if path or advice_for("key", key, keys) else _misplaced(key, entry.kind)
                self.report.add(entry.problem((*path, key), misplaced or self.report.unknown("key", spelt, keys)))
        return kept

    def _change(self, entry: Entry, path: KeyPath, table: dict[str, Any], shape: Shape) -> Change:
        if not table:
            self.report.add(entry.problem(path, f"{path[-1]} has empty braces; give it a value"))
        if shape.form == "list" and shape.written not in ("range", "reach", "spread"):
            return self._list_change(entry, path, table, shape)
        return self._number_change(entry, path, table)

    def _list_change(self, entry: Entry, path: KeyPath, table: dict[str, Any], shape: Shape) -> ListChange:
        lists = {}
        for operator, items in self._known_keys(entry, path, table, ("add", "remove")).items():
            if isinstance(items, list) or (isinstance(items, str) and shape.written == "several"):
                lists[operator] = self._value(entry, (*path, operator), items, shape)
            else:
                self._wrong_operand(entry, path, operator, "a list, in square brackets")
        return ListChange(**lists)

    def _number_change(self, entry: Entry, path: KeyPath, table: dict[str, Any]) -> NumberChange:
        operands = self._known_keys(entry, path, table, ("add", "times"))
        add = _whole(operands.get("add", 0))
        if type(add) is not int:
            self._wrong_operand(entry, path, "add", "a whole number")
            add = 0
        times = _fraction(operands.get("times", 1))
        if times is None:
            self._wrong_operand(entry, path, "times", "a number")
            times = Fraction(1)
        return NumberChange(times, add)

    def _wrong_operand(self, entry: Entry, path: KeyPath, operator: str, wanted: str) -> None:
        self.report.add(entry.problem((*path, operator), f"{operator} in {path[-1]} must be {wanted}"))

    def _side_of(self, entry: Entry, id: str) -> str:
        """The entry's own, unless only the other has such an id."""
        own, other = (BEE, ANT) if entry.kind == BEE else (ANT, BEE)
        return other if id in self.known[other] and id not in self.known[own] else own

    def _id(self, entry: Entry, path: KeyPath, name: str, kind: str) -> str:
        if kind == OWN_KIND:
            kind = entry.kind
        if kind == TAG or (kind == INSECT and slug(name) in KIND_WORDS):
            return slug(name)
        if "cures" in path and slug(name) == EVERY_STATUS:
            return EVERY_STATUS
        if kind == INSECT:
            kind = self._side_of(entry, slug(name))
            if slug(name) not in self.known[kind] and (advice := advice_for("value", name, KIND_WORDS)):
                self.report.add(entry.problem(path, f"unknown {kind} {quoted(name)}; {advice}"))
                return slug(name)
        if is_attachment(kind):
            return self.attachments.attach(entry, path, name, kind, self.report)
        if entry.source.mod == BUILT_IN:
            name = self.set_aside.get((kind, slug(name)), name)
        if slug(name) not in self.known[kind]:
            explain = self.report.unknown_id if kind in (*KINDS, "level") else self.report.unknown
            self.report.add(entry.problem(path, explain(kind, name, self.known[kind])))
        return slug(name)


def _is_in_a_list(path: KeyPath) -> bool:
    return any(isinstance(part, int) for part in path)


def _unapplied(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _unapplied(item) for key, item in value.items()}
    return value.as_table() if isinstance(value, Change) else value


def _misplaced(key: str, kind: str) -> str | None:
    owners = [other for other, model in KINDS.items() if key in shape_of(model).keys]
    if not owners:
        return None
    return f"{quoted(key)} cannot work on this {kind}; it is a key of: {', '.join(owners)}"


def _fraction(value: Any) -> Fraction | None:
    """By way of the decimal spelling, so that 1.1 is eleven tenths."""
    if type(value) is int or (type(value) is float and math.isfinite(value)):
        return Fraction(str(value)) if abs(value) < 1e20 else Fraction(value)
    if isinstance(value, str) and _NUMBER.fullmatch(value):
        return Fraction(value.strip())
    return None


def _whole(value: Any) -> Any:
    if type(value) is int:
        return value
    number = _fraction(value)
    if number is not None and number.denominator == 1:
        return int(number)
    if isinstance(value, str) and slug(value) == UNLIMITED:
        return value.strip().lower()
    return value
