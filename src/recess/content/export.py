"""Definitions back as plain tables, with nothing left to patch or inherit, and content from such tables."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import tomli

from recess.components.common.fields import Table
from recess.components.common.layers import ANT, BEE, GROUND, HUNTER, INSECT
from recess.content.attachments import Attachments
from recess.content.catalog import Content
from recess.content.definitions import KINDS
from recess.content.definitions.base import Level
from recess.content.definitions.colony import Colony
from recess.content.definitions.subjects import ONCE_FIXED
from recess.content.definitions.terrain import by_letter
from recess.content.definitions.themes import THEME
from recess.content.definitions.years.twists import Twist
from recess.content.loader import assemble
from recess.content.problems import Report
from recess.content.reading.mod_index import Mod, ModIndex
from recess.content.reading.source import Source
from recess.content.references import references
from recess.content.shapes import Shape, shape_of
from recess.paths import CONTENT

Tables = dict[str, dict[str, dict[str, Any]]]
"""By kind and id, as in a TOML file."""


def as_table(definition: Table) -> dict[str, Any]:
    table: dict[str, Any] = _plain(definition.model_dump(mode="json"), shape_of(type(definition)))
    if isinstance(definition, Level) and "map" in table:
        return {key: value for key, value in table.items() if key not in definition.replaced_by_map}
    return table


def excerpt(content: Content, title: str, level: Level) -> Tables:
    """A level and every definition that playing it can touch."""
    tables: Tables = {}
    world, level_id = content.find(title)
    wanted = [(world, level_id)]
    for kind, id in wanted:  # The list is its own queue.
        if id in tables.setdefault(kind, {}):
            continue
        definition = level if kind == world else content.ready(kind, id)
        tables[kind][id] = as_table(definition)
        wanted += _named_by(content, kind, tables[kind][id])
        if isinstance(definition, Colony):
            wanted += _basics_of(content, definition)
        if isinstance(definition, Twist):
            wanted += _grounds_in(content, definition.maps)
        if kind == "colony" and kind in content.themes:  # For its queen. An older save has no themes.
            wanted.append((THEME, kind))
        if kind == HUNTER and len(tables[kind]) == 1:  # The others are the level's bots.
            wanted += [(kind, other) for other in content.hunters]
    return {kind: {id: ids[id] for id in content.definitions[kind] if id in ids} for kind, ids in tables.items()}


def content_from(label: str, tables: Tables, pictures: Mapping[str, bytes]) -> Content:
    """Content that stands alone, without the built-in game."""
    tables = _with_basics(tables)
    mod_index = ModIndex(Report())
    mod_index.mods.append(Mod(Path(label)))
    mod_index.read_tables(Source(label, 0), {"subject": ONCE_FIXED, **tables})
    return replace(assemble(mod_index), attachments=Attachments(dict(pictures)))


def _plain(value: Any, shape: Shape) -> Any:
    """TOML has no null: what is absent is left out, or is false where leaving it out would bring it back."""
    if isinstance(value, list):
        return [_plain(item, shape.inner("")) for item in value]
    if not isinstance(value, dict):
        return False if value is None else value
    if shape.is_trait and not value:
        return True
    if shape.written == "patch":
        return _plain_patch(value)
    kept = {key: item for key, item in value.items() if item is not None or shape.inner(key).default is not None}
    return {key: _plain(item, shape.inner(key)) for key, item in kept.items()}


def _plain_patch(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _plain_patch(item) for key, item in value.items()}
    return False if value is None else value


def _named_by(content: Content, kind: str, table: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for named_kind, id in references(table, shape_of(KINDS[kind]), kind):
        for each in (ANT, BEE) if named_kind == INSECT else (named_kind,):
            if id in content.definitions.get(each, ()):
                yield each, id


def _basics_of(content: Content, colony: Colony) -> Iterator[tuple[str, str]]:
    """What it needs without naming it."""
    yield from ((kind, id) for kind, ids in _basics().items() for id in ids)
    yield from _grounds_in(content, (row for board in colony.on_each_board() for row in board.rows))


def _grounds_in(content: Content, drawings: Iterable[str]) -> Iterator[tuple[str, str]]:
    letters = set("".join(drawings))
    return ((GROUND, id) for letter, id in by_letter(content.grounds).items() if letter in letters)


def _with_basics(tables: Tables) -> Tables:
    whole = dict(tables)
    for kind, basics in _basics().items():
        own = tables.get(kind, {})
        whole[kind] = own | {id: table for id, table in basics.items() if id not in own}
    return whole


def _basics() -> Tables:
    """The statuses and the ground that the rules know. Older saves lack them."""
    return tomli.loads((CONTENT / "basics.toml").read_text("utf-8"))
