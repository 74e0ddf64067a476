"""Patches and inheritance: from a definition's entries to one table, remembering who set what."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NoReturn

from recess.components.colony.tags import ANY_ATTACK
from recess.content.change import Change, ListChange, NumberChange
from recess.content.definitions import KINDS
from recess.content.definitions.base import NOT_INHERITED
from recess.content.problems import KeyPath, Problem, Report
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
        while path and path not in self.origins:
            path = path[:-1]
        if path and self.origins[path][-1].source.mod != BUILT_IN:
            return self.origins[path][-1]
        return self.entries[-1]

    def problem(self, path: KeyPath, message: str, *, warning: bool = False) -> Problem:
        """At the line of the entry that is to blame."""
        return self.blame(path).problem(path, message, warning=warning)


class _Unresolvable(Exception):
    """This definition depends on one that cannot be resolved; the cause has been reported."""


class Resolver:
    def __init__(self, mod_index: ModIndex, report: Report, drafts: dict[tuple[str, str], Draft] | None = None) -> None:
        self.mod_index = mod_index
        self.report = report
        self.drafts = drafts or {}
        self._failed: set[tuple[str, str]] = set()
        self._chain: dict[str, tuple[Entry, str]] = {}
        """Each definition that is waiting for another, with the entry and the key that name that other."""

    def resolve_all(self) -> dict[tuple[str, str], Draft]:
        for kind, definitions in self.mod_index.entries.items():
            for id in definitions:
                try:
                    self._draft(kind, id)
                except _Unresolvable:
                    self._failed.update((kind, link) for link in self._chain)
                    self._chain.clear()
        return self.drafts

    def patched(self, draft: Draft, entry: Entry) -> Draft:
        """The draft with one more entry applied; the original is untouched."""
        result = Draft((*draft.entries, entry), draft.values, dict(draft.origins), draft.depth)
        shape = shape_of(KINDS[entry.kind])
        own = {key: value for key, value in entry.table.items() if key not in ("like", ANY_ATTACK)}
        result.values = self._merge_table(result, entry, (), draft.values, own, shape)
        if ANY_ATTACK in entry.table:
            self._patch_every_attack(result, entry, shape)
        return result

    def _patch_every_attack(self, draft: Draft, entry: Entry, shape: Shape) -> None:
        patch = entry.table[ANY_ATTACK]
        attacks = [
            key
            for key, inner in shape.keys.items()
            if inner.is_attack and draft.values.get(key, inner.default) is not None
        ]
        if not attacks:
            fault = "attacks has no effect: it only patches those that there are; add one, such as throws-leaves"
            self.report.add(entry.problem((ANY_ATTACK,), fault, warning=True))
        draft.values = self._merge_table(draft, entry, (), draft.values, dict.fromkeys(attacks, patch), shape)

    def _draft(self, kind: str, id: str) -> Draft:
        if (kind, id) in self.drafts:
            return self.drafts[kind, id]
        if (kind, id) in self._failed or id not in self.mod_index.entries[kind]:
            raise _Unresolvable
        entries = self.mod_index.entries[kind][id]
        draft = Draft(())
        if inheriting := [entry for entry in entries if "like" in entry.table]:
            parent = self._referenced(inheriting[-1], "like")
            draft.values = {key: value for key, value in parent.values.items() if key not in NOT_INHERITED}
            draft.origins = {path: by for path, by in parent.origins.items() if path[0] not in NOT_INHERITED}
            draft.depth = parent.depth + 1
        for entry in entries:
            draft = self.patched(draft, entry)
        self.drafts[kind, id] = draft
        return draft

    def _referenced(self, entry: Entry, key: str) -> Draft:
        """The definition that a key names, as a parent or a lender."""
        other = entry.table[key]
        self._chain[entry.id] = (entry, key)
        if not isinstance(other, str):
            self._give_up(entry, key, f'{key} must be an id in quotes, such as {key} = "thrower"')
        if other in self._chain and (entry.kind, other) not in self.drafts:
            self._give_up_on_circle(other)
        too_deep = f"{key} goes deeper than the limit of {DEEPEST_LIKE}"
        if len(self._chain) > DEEPEST_LIKE:
            self._give_up(entry, key, too_deep)
        found = self._draft(entry.kind, other)
        if found.depth >= DEEPEST_LIKE:
            self._give_up(entry, key, too_deep)
        del self._chain[entry.id]
        return found

    def _give_up_on_circle(self, start: str) -> NoReturn:
        """The link from the latest mod is the one that closed it."""
        waiting = list(self._chain)
        circle = waiting[waiting.index(start) :]
        entry, key = max((self._chain[id] for id in reversed(circle)), key=lambda link: link[0].source.mod)
        way = shortened(" -> ".join([*circle, start]), 200)
        self._give_up(entry, key, f"{key} goes in a circle ({way}); to patch a definition, leave {key} out")

    def _give_up(self, entry: Entry, key: str, fault: str) -> NoReturn:
        self.report.add(entry.problem((key,), fault))
        raise _Unresolvable

    def _merge_table(
        self, draft: Draft, entry: Entry, path: KeyPath, earlier: Any, table: dict[str, Any], shape: Shape
    ) -> dict[str, Any]:
        merged = dict(earlier) if isinstance(earlier, dict) else {}
        for key, value in table.items():
            here = (*path, key)
            inner = shape.inner(key)
            changers = draft.origins.get(here, ()) if isinstance(value, Change) else ()
            if isinstance(value, dict) and inner.form in ("table", "mapping"):
                merged[key] = self._merge_table(draft, entry, here, merged.get(key), value, inner)
            elif isinstance(value, Change):
                if key not in merged and inner.default == 0:
                    self._check_factor(entry, here, value)
                merged[key] = self._changed(entry, here, merged.get(key, inner.default), value, inner)
            elif isinstance(value, str) and inner.written == "borrowed":
                merged[key] = self._referenced(entry, key).values.get(key, [])
            elif value is None and shape.form == "mapping" and not _is_stored(entry, path):
                if merged.pop(key, None) is None:
                    self.report.add(entry.problem(here, f"there is no {quoted(key)} in {path[-1]} to remove"))
            else:
                merged[key] = value
            draft.origins[here] = (*changers, entry)
        return merged

    def _changed(self, entry: Entry, path: KeyPath, earlier: Any, change: Change, shape: Shape) -> Any:
        if earlier is None and shape.written == "roster":
            earlier = self._known_to(entry, shape.inner("").names)
        elif earlier is None and isinstance(change, ListChange):
            earlier = []
        elif earlier is None:
            self.report.add(entry.problem(path, f"{path[-1]} has no earlier value to change; give it a plain number"))
            return shape.low
        if isinstance(change, ListChange) and isinstance(earlier, list | tuple):
            self._check_removals(entry, path, earlier, change, shape)
        if isinstance(change, NumberChange) and shape.written == "reach":
            return change.lengthened(earlier)
        if isinstance(change, NumberChange) and shape.written == "spread":
            return change.widened(earlier)
        return change.applied(earlier)

    def _check_factor(self, entry: Entry, path: KeyPath, change: Change) -> None:
        if isinstance(change, NumberChange) and change.times != 1:
            fault = f"{path[-1]} has no earlier value, so times makes it 0; give it a plain number"
            self.report.add(entry.problem(path, fault, warning=True))

    def _known_to(self, entry: Entry, kind: str) -> list[str]:
        """The ids from its own mod and those before."""
        return [id for id in self.mod_index.entries[kind] if self.mod_index.defined_in(kind, id) <= entry.source.mod]

    def _check_removals(
        self, entry: Entry, path: KeyPath, earlier: Sequence[Any], change: ListChange, shape: Shape
    ) -> None:
        is_roster = shape.written == "roster"
        for index, item in enumerate(change.remove):
            if item in earlier:
                continue
            # What a mod has added to the game may be about to join a roster, and can be kept out in advance.
            if is_roster and self._is_no_built_in(shape.inner("").names, item):
                continue
            fault = f"what {path[-1]} removes is not in that list"
            self.report.add(entry.problem((*path, "remove", index), fault, warning=is_roster))

    def _is_no_built_in(self, kind: str, id: Any) -> bool:
        return isinstance(id, str) and (
            id not in self.mod_index.entries[kind] or self.mod_index.defined_in(kind, id) != BUILT_IN
        )


def _is_stored(entry: Entry, path: KeyPath) -> bool:
    """Within gear or a status, `false` is kept, to remove something later."""
    return shape_of(KINDS[entry.kind]).keys[str(path[0])].written == "patch"
