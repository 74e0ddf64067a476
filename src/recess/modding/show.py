"""A definition after patches and inheritance, as TOML, with where each value came from."""

from collections.abc import Iterator
from typing import Any

from recess.content.catalog import Content
from recess.content.change import is_change
from recess.content.definitions import KINDS
from recess.content.export import as_table
from recess.content.problems import KeyPath
from recess.content.resolve import Draft
from recess.modding.toml_text import toml_key, toml_value
from recess.paths import CONTENT
from recess.text import printable

_COMMENT_COLUMN = 44
_WIDEST_LINE = 100


def show(content: Content, title: str) -> Iterator[str]:
    kind, id = content.find(title, tuple(KINDS))
    definition = content.ready(kind, id)
    yield f"[{kind}.{toml_key(id)}]"
    for path, value in _leaves((), as_table(definition)):
        first, *rest = _lines(".".join(toml_key(str(key)) for key in path), value)
        yield f"{first:<{_COMMENT_COLUMN}}  # {printable(_origin(content.drafts[kind, id], path))}"
        yield from rest


def _leaves(path: KeyPath, table: dict[str, Any]) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in table.items():
        if isinstance(value, dict) and value and not is_change(value):
            yield from _leaves((*path, key), value)
        else:
            yield (*path, key), value


def _lines(key: str, value: Any) -> list[str]:
    line = f"{key} = {toml_value(value)}"
    if isinstance(value, list) and len(line) > _WIDEST_LINE:
        return [f"{key} = [", *(f"  {toml_value(item)}," for item in value), "]"]
    return [line]


def _origin(draft: Draft, path: KeyPath) -> str:
    table: Any = draft.values
    for key in path:
        if key not in table:
            return "default"
        table = table[key]
    origins = []
    for entry in draft.origins[path]:
        file = entry.source.label.replace(str(CONTENT), "content", 1)
        origin = f"{file}:{entry.line_of(path)}"
        if entry not in draft.entries:
            origin += f" (from {entry.title})"
        origins.append(origin)
    return ", then ".join(origins)
