"""Patches and inheritance: from a definition's entries to one table, remembering who set what."""

from dataclasses import dataclass, field
from typing import Any

from recess.content.change import Change, ListChange
from recess.content.definitions import KINDS
from recess.content.definitions.base import NOT_INHERITED
from recess.content.problems import KeyPath, Report
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import BUILT_IN, Entry
from recess.content.shapes import Shape, shape_of
from recess.text import quoted, shortened

DEEPEST_LIKE = 50


@dataclass
class Draft:
    """A definition that is merged but not yet validated."""

    entries: tuple[Entry, ...]
    values: dict[str, Any] = field(default_factory=dict)
    origins: dict[KeyPath, tuple[Entry, ...]] = field(default_factory=dict)
    """For each key, the entry that last set it and those that changed it since."""
    depth: int = 0

    def blame(self, path: KeyPath) -> Entry:
        """Whom to tell about a wrong value. The built-in game is right alone, so the latest patch answers for it."""
        found = next((self.origins[path[:end]] for end in range(len(path), 0, -1) if path[:end] in self.origins), None)
        return found[-1] if found and found[-1].source.mod != BUILT_IN else self.entries[-1]


class _Abandoned(Exception):
    """This definition leans on one that cannot be resolved; the cause has been reported."""


class Resolver:
    def __init__(self, mod_index: ModIndex, report: Report, drafts: dict[tuple[str, str], Draft] | None = None) -> None:
        self.mod_index, self.report = mod_index, report
        self.drafts = drafts or {}
        self._failed: set[tuple[str, str]] = set()
        self._chain: dict[str, tuple[Entry, str]] = {}
        """Each definition that is waiting for another, with the entry and the key that name that other."""

    def resolve_all(self) -> dict[tuple[str, str], Draft]:
        for kind, definitions in self.mod_index.entries.items():
            for id in definitions:
                try:
                    self._draft(kind, id)
                except _Abandoned:
                    self._failed.update((kind, link) for link in self._chain)
                    self._chain.clear()
        return self.drafts

    def patched(self, draft: Draft, entry: Entry) -> Draft:
        """The draft with one more entry applied; the original is untouched."""
        result = Draft((*draft.entries, entry), draft.values, dict(draft.origins), draft.depth)
        own = {key: value for key, value in entry.table.items() if key != "like"}
        result.values = self._merge_table(result, entry, (), draft.values, own, shape_of(KINDS[entry.kind]))
        return result

    def _draft(self, kind: str, id: str) -> Draft:
        if (kind, id) in self.drafts:
            return self.drafts[kind, id]
        if (kind, id) in self._failed or id not in self.mod_index.entries[kind]:
            raise _Abandoned
        entries, draft = self.mod_index.entries[kind][id], Draft(())
        if heir := next((entry for entry in reversed(entries) if "like" in entry.table), None):
            parent = self._lean_on(heir, "like")
            draft.values = {key: value for key, value in parent.values.items() if key not in NOT_INHERITED}
            draft.origins = {path: by for path, by in parent.origins.items() if path[0] not in NOT_INHERITED}
            draft.depth = parent.depth + 1
        for entry in entries:
            draft = self.patched(draft, entry)
        self.drafts[kind, id] = draft
        return draft

    def _lean_on(self, entry: Entry, key: str) -> Draft:
        """The definition that a key names, as a parent or a lender."""
        other, self._chain[entry.id] = entry.table[key], (entry, key)
        if not isinstance(other, str):
            fault = f'{key} must be an id in quotes, such as {key} = "thrower"'
        elif other in self._chain and (entry.kind, other) not in self.drafts:
            circle = list(self._chain)[list(self._chain).index(other) :]
            entry, key = max((self._chain[id] for id in reversed(circle)), key=lambda link: link[0].source.mod)
            way = shortened(" -> ".join([*circle, other]), 200)
            fault = f"{key} goes in a circle ({way}); to patch a definition, leave {key} out"
        elif len(self._chain) > DEEPEST_LIKE or (found := self._draft(entry.kind, other)).depth >= DEEPEST_LIKE:
            fault = f"{key} goes deeper than the limit of {DEEPEST_LIKE}"
        else:
            del self._chain[entry.id]
            return found
        self.report.add(entry.problem((key,), fault))
        raise _Abandoned

    def _merge_table(
        self, draft: Draft, entry: Entry, path: KeyPath, earlier: Any, table: dict[str, Any], shape: Shape
    ) -> dict[str, Any]:
        merged = dict(earlier) if isinstance(earlier, dict) else {}
        for key, value in table.items():
            here, inner = (*path, key), shape.inner(key)
            changers = draft.origins.get(here, ()) if isinstance(value, Change) else ()
            if isinstance(value, dict) and inner.form in ("table", "mapping"):
                merged[key] = self._merge_table(draft, entry, here, merged.get(key), value, inner)
            elif isinstance(value, Change):
                merged[key] = self._changed(entry, here, merged.get(key, inner.default), value, inner)
            elif isinstance(value, str) and inner.written == "borrowed":
                merged[key] = self._lean_on(entry, key).values.get(key, [])
            elif value is None and shape.form == "mapping":
                if merged.pop(key, None) is None:
                    self.report.add(entry.problem(here, f"there is no {quoted(key)} in {path[-1]} to remove"))
            else:
                merged[key] = value
            draft.origins[here] = (*changers, entry)
        return merged

    def _changed(self, entry: Entry, path: KeyPath, earlier: Any, change: Change, shape: Shape) -> Any:
        if earlier is None and shape.written == "roster":
            kind = shape.inner("").names
            earlier = [
                id for id in self.mod_index.entries[kind] if self.mod_index.born_in(kind, id) <= entry.source.mod
            ]
        elif earlier is None and isinstance(change, ListChange):
            earlier = []
        elif earlier is None:
            self.report.add(entry.problem(path, f"{path[-1]} has no earlier value to change; give it a plain number"))
            return shape.low
        if isinstance(change, ListChange) and isinstance(earlier, list | tuple):
            # What a mod has added to the game may be about to join a roster, and can be kept out in advance.
            kind = shape.inner("").names if shape.written == "roster" else ""
            for index, item in enumerate(change.remove):
                if item not in earlier and not (kind and self._is_no_built_in(kind, item)):
                    fault = f"what {path[-1]} removes is not in that list"
                    self.report.add(entry.problem((*path, "remove", index), fault, warning=bool(kind)))
        return change.applied(earlier)

    def _is_no_built_in(self, kind: str, id: Any) -> bool:
        return isinstance(id, str) and (
            id not in self.mod_index.entries[kind] or self.mod_index.born_in(kind, id) != BUILT_IN
        )
