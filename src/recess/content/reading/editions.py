"""What each edition of the game had, so that a mod keeps its meaning when the game gains an id."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import tomli

from recess.components.colony.splits import OWN_KIND
from recess.content.definitions import KINDS
from recess.content.definitions.base import FIRST_EDITION, ModHeader
from recess.content.reading.source import Entry
from recess.content.shapes import Shape, shape_of
from recess.paths import RESOURCES
from recess.text import slug

EDITIONS_FILE = RESOURCES / "editions.toml"
ASIDE = "built-in-"
"""What the id of a built-in definition gains when it gives way to a mod's."""
_LABELS = frozenset(("name", "description", "look"))
_ONE_IS_REQUIRED = {"mountain": ("rooms", "pyramid"), "fair": ("days", "term")}


def edition_of(kind: str, id: str) -> int:
    """The first that had this built-in id. If none has, it is the next."""
    having = (number for number, kinds in _editions().items() if id in kinds.get(kind, {}).get("ids", ()))
    return min(having, default=max(_editions()) + 1)


def meant_as_new(entries: Sequence[Entry], header: ModHeader, whole_mod: Sequence[Entry]) -> bool:
    """Whether a mod's entries for a built-in id are a definition of its own, from before the game had that id."""
    kind = entries[0].kind
    last_without = edition_of(kind, entries[0].id) - 1
    then = _editions().get(last_without, {}).get(kind)
    if then is None or header.edition > last_without:
        return False
    keys = {slug(key) for entry in entries for key in entry.table}
    if "like" in keys:
        return True
    one_of = _ONE_IS_REQUIRED.get(kind)
    if not keys.issuperset(then["required"]) or (one_of and keys.isdisjoint(one_of)):
        return False
    if header.edition > FIRST_EDITION:
        return True
    if not keys.issubset(then["keys"]):
        return False
    if then["required"] or one_of or "edition" in header.model_fields_set:
        return True
    # Where no key is required, every patch would also pass for a definition.
    return _reads_as_whole(keys, set(then["keys"])) or _is_named_in(whole_mod, kind, entries[0].id)


def _reads_as_whole(keys: set[str], possible: set[str]) -> bool:
    """It says both who it is and what it does, or else all that it can do."""
    rules = keys - _LABELS
    return bool(rules) and (rules != keys or rules == possible - _LABELS)


def _is_named_in(entries: Sequence[Entry], kind: str, id: str) -> bool:
    for entry in entries:
        for named_kind, name in ((OWN_KIND, entry.peek("like")), *_names(entry.table, shape_of(KINDS[entry.kind]))):
            if (entry.kind if named_kind == OWN_KIND else named_kind) == kind and slug(str(name)) == id:
                return True
    return False


def _names(value: Any, shape: Shape) -> Iterator[tuple[str, str]]:
    """The kind and id of all that a value names, before it has been tidied."""
    if isinstance(value, str) and shape.names:
        yield shape.names, value
    elif isinstance(value, list) and shape.item:
        for item in value:
            yield from _names(item, shape.item)
    elif isinstance(value, dict):
        for key, item in value.items():
            if shape.form == "list" and isinstance(item, list):  # { add = [...] }
                yield from _names(item, shape)
            elif shape.form != "list" and (inner := shape.item or shape.keys.get(slug(key))):
                yield from _names(item, inner)


@cache
def _editions() -> dict[int, dict[str, Any]]:
    document = tomli.loads(EDITIONS_FILE.read_text("utf-8"))
    return {int(number): kinds for number, kinds in document.items() if number.isdigit()}
