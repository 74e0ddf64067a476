"""Which ids a table names."""

from collections.abc import Container, Iterator
from typing import Any

from recess.components.colony.splits import OWN_KIND
from recess.content.change import Change, is_change
from recess.content.problems import KeyPath
from recess.content.shapes import Shape


def references(value: Any, shape: Shape, own_kind: str, skip: Container[str] = ()) -> Iterator[tuple[str, str]]:
    """The kind and the id of each, but not under the keys to `skip`."""
    for path, kind, id in named_at(value, shape):
        if not any(key in skip for key in path):
            yield (own_kind if kind == OWN_KIND else kind), id


def named_at(value: Any, shape: Shape, path: KeyPath = ()) -> Iterator[tuple[KeyPath, str, str]]:
    """With the key that names each."""
    if isinstance(value, Change):
        value = value.as_table()
    if isinstance(value, str) and shape.form == "id":
        yield path, shape.names, value
    elif shape.form == "list" and is_change(value):
        for items in value.values():
            yield from named_at(items, shape, path)
    elif isinstance(value, list) and shape.form == "list":
        for item in value:
            yield from named_at(item, shape.inner(""), path)
    elif isinstance(value, dict) and shape.form in ("table", "mapping"):
        for key, item in value.items():
            if shape.item or key in shape.keys:
                yield from named_at(item, shape.inner(key), (*path, key))
