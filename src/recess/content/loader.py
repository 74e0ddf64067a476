"""The whole way from files to `Content`."""

import os
from dataclasses import replace
from pathlib import Path

from recess.collector import collector_paused
from recess.components.colony.splits import OWN_KIND
from recess.content.catalog import Content
from recess.content.checks.whole import check_by_trying, check_definitions
from recess.content.conflicts import conflicts
from recess.content.definitions import KINDS, LEVEL_KINDS
from recess.content.definitions.base import Definition
from recess.content.headers import header_of
from recess.content.hiding import hidden_titles, with_hidden
from recess.content.load_order import in_load_order
from recess.content.problems import Report
from recess.content.progress_names import progress_names
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.mod_reader import ModReader, OpenMod
from recess.content.reading.source import BUILT_IN, Entry
from recess.content.reading.unused import unused_files
from recess.content.resolve import Draft, Resolver
from recess.content.shapes import Shape, shape_of
from recess.content.tidy import Tidier
from recess.content.validate import validated
from recess.paths import CONTENT

LIKE = Shape("id", names=OWN_KIND, description="Start from another definition of the same kind.")


def load(*mods: str | os.PathLike[str]) -> Content:
    """The built-in game plus exactly these mods, later ones on top, and each after those that it requires.

    Raises `ContentError` with every problem.
    """
    with collector_paused():
        mod_index, opened = _read([Path(mod) for mod in mods])
        hidden = hidden_titles(mod_index)
        content = with_hidden(assemble(mod_index), hidden)
    report = mod_index.report
    unused = [problem for each in opened for problem in unused_files(str(each.mod.path), each.files)]
    for warning in (*conflicts(mod_index), *unused):
        report.add(warning)
    return replace(content, warnings=report.warnings(), progress_names=progress_names(mod_index))


def _read(paths: list[Path]) -> tuple[ModIndex, list[OpenMod]]:
    mod_index = ModIndex(Report())
    reader = ModReader(mod_index.report)
    reader.add_to(mod_index, reader.open(CONTENT))
    opened = {each.mod: each for each in map(reader.open, paths)}
    for mod in opened:
        mod.header = header_of(mod, mod_index.report)
    for mod in in_load_order(list(opened), mod_index.report):
        reader.add_to(mod_index, opened[mod])
    return mod_index, list(opened.values())


def entry_shape(kind: str) -> Shape:
    """What one `[kind.id]` table may hold."""
    shape = shape_of(KINDS[kind])
    return replace(shape, keys={"like": LIKE, **shape.keys})


def assemble(mod_index: ModIndex) -> Content:
    report = mod_index.report
    levels = dict.fromkeys(f"{world}.{id}" for world in LEVEL_KINDS for id in mod_index.entries[world])
    tidier = Tidier({**mod_index.entries, "level": levels}, report, mod_index.set_aside)
    shapes = {kind: entry_shape(kind) for kind in KINDS}
    for mod in mod_index.mods:
        for entry in mod.entries:
            tidier.tidy(entry, shapes[entry.kind])
    headers = tuple(mod.header for mod in mod_index.mods)
    drafts = Resolver(mod_index, report).resolve_all()

    definitions: dict[str, dict[str, Definition]] = {kind: {} for kind in KINDS}
    for kind, model in KINDS.items():
        older = [id for id in mod_index.entries[kind] if mod_index.defined_in(kind, id) == BUILT_IN]
        for id, entries in mod_index.entries[kind].items():
            if (kind, id) not in drafts:
                _check_alone(model, entries, report)
            elif definition := validated(model, drafts[kind, id], report, older, name=model.name_from(id)):
                definitions[kind][id] = definition

    content = Content(definitions, headers, tidier.attachments, (), mod_index, drafts)
    check_definitions(content, report)
    report.stop_on_errors()
    check_by_trying(content, report)
    return replace(content, warnings=report.warnings())


def _check_alone(model: type[Definition], entries: list[Entry], report: Report) -> None:
    """A definition whose parent cannot be had may still have wrong values of its own."""
    for entry in entries:
        keys = shape_of(model).keys
        plain = {
            key: value
            for key, value in entry.table.items()
            if key in keys and not keys[key].written and isinstance(value, int | float | str)
        }
        validated(model, Draft((entry,), plain), report, partial=True)
