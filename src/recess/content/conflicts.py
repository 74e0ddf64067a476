"""Mods that load together, but may not do so as anybody meant. These are warnings: the later one always wins."""

import os
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from recess.content.change import Change
from recess.content.definitions import KINDS
from recess.content.problems import KeyPath, Problem
from recess.content.reading.file_names import bare_name
from recess.content.reading.mod_index import Mod, ModIndex
from recess.content.reading.source import BUILT_IN, Entry
from recess.content.shapes import shape_of
from recess.text import quoted, slug


def conflicts(index: ModIndex) -> Iterator[Problem]:
    """For when the entries have been tidied."""
    yield from _doubles(index.mods[1:])
    yield from _replaced_patches(index)
    for definitions in index.entries.values():
        for entries in definitions.values():
            if entries[0].source.mod != entries[-1].source.mod:
                yield from _overwritten_patches(entries, index.mods)


def _doubles(mods: Sequence[Mod]) -> Iterator[Problem]:
    first_by_name: dict[str, Mod] = {}
    paths = set()
    for mod in mods:
        first = first_by_name.setdefault(_identity(mod), mod)
        if os.path.realpath(mod.path) in paths:
            yield _warning(mod, "this mod is named twice, so its changes are made twice; name it once")
        elif first is not mod and (_stated_name(mod) or _titles(mod) & _titles(first)):
            both = f"{_with_version(first)} and {_with_version(mod)}"
            yield _warning(mod, f"two versions of {quoted(mod.header.name)} are loaded, {both}; keep one")
        paths.add(os.path.realpath(mod.path))


def _identity(mod: Mod) -> str:
    """Without a name of its own, only a neighbour can be another version of it."""
    return _stated_name(mod) or str(mod.path.parent / slug(bare_name(mod.path.name)))


def _stated_name(mod: Mod) -> str:
    return slug(mod.headers[0].table.get("name", "")) if mod.headers else ""


def _titles(mod: Mod) -> set[str]:
    return {entry.title for entry in mod.entries}


def _with_version(mod: Mod) -> str:
    return f"{mod.path.name} ({mod.header.version})" if mod.header.version else mod.path.name


def _warning(mod: Mod, message: str) -> Problem:
    return Problem(str(mod.path), None, message, warning=True)


def _replaced_patches(index: ModIndex) -> Iterator[Problem]:
    for mod in index.mods[1:]:
        for entry in mod.entries:
            later = index.defined_in(entry.kind, entry.id)
            if later > entry.source.mod and "like" not in entry.table and not _is_meant(index.mods[later], mod):
                yield _thrown_away(entry, (), index.mods[later], "replaces the whole definition")


def _overwritten_patches(entries: Sequence[Entry], mods: Sequence[Mod]) -> Iterator[Problem]:
    """Of one definition."""
    patched: dict[KeyPath, tuple[Entry, Any]] = {}
    at_or_below: defaultdict[KeyPath, list[KeyPath]] = defaultdict(list)
    for entry in entries:
        if entry.source.mod == BUILT_IN or (entry is entries[0] and _is_whole(entry)):
            continue
        mod = mods[entry.source.mod]
        for path, value in _leaves((), entry.table):
            overwritten = [] if isinstance(value, Change) else at_or_below.pop(path, [])
            for old in filter(patched.__contains__, overwritten):
                patch, old_value = patched.pop(old)
                if old_value != value and not _is_meant(mod, mods[patch.source.mod]):
                    yield _thrown_away(patch, old, mod, f"sets {'.'.join(map(str, path))} too")
            patched[path] = (entry, value)
            for depth in range(1, len(path) + 1):
                at_or_below[path[:depth]].append(path)


def _is_whole(entry: Entry) -> bool:
    required = {key for key, shape in shape_of(KINDS[entry.kind]).keys.items() if shape.required}
    return "like" in entry.table or required <= entry.table.keys()


def _is_meant(later: Mod, earlier: Mod) -> bool:
    """An add-on knows its base, and two versions of one mod are reported as that."""
    return later.requires(earlier) or _identity(later) == _identity(earlier)


def _thrown_away(patch: Entry, path: KeyPath, later: Mod, deed: str) -> Problem:
    advice = f"to keep it, put requires = [{quoted(later.header.name)}] under [mod]"
    message = f"this patch is thrown away, because {later.path.name} loads later and {deed}; {advice}"
    return patch.problem(path, message, warning=True)


def _leaves(path: KeyPath, table: dict[str, Any]) -> Iterator[tuple[KeyPath, Any]]:
    for key, value in table.items():
        if isinstance(value, dict):
            yield from _leaves((*path, key), value)
        else:
            yield (*path, key), value
