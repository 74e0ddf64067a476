"""The lists that later mods join, such as the ants that a level offers and the trash that it draws from."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from recess.components.common.fields import toml_name
from recess.components.common.layers import ANT, TRASH
from recess.content.change import ListChange
from recess.content.definitions.base import Definition
from recess.content.definitions.colony import Colony
from recess.content.definitions.years.term import PUPIL
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import Entry
from recess.content.resolve import Draft

D = TypeVar("D", bound=Definition)


def named_in(entries: Iterable[Entry], key: str) -> set[str]:
    """The ids that these entries list, or add to the list."""
    values = (entry.table[key] for entry in entries)
    return {id for value in values for id in (value.add if isinstance(value, ListChange) else value or ())}


@dataclass(frozen=True)
class Rosters:
    mod_index: ModIndex
    drafts: Mapping[tuple[str, str], Draft]
    hidden: Collection[str]

    def is_offered(self, kind: str, id: str) -> bool:
        """Whether it can be had in a level that does not name it."""
        return f"{kind}.{id}" not in self.hidden and bool(self.drafts[kind, id].values.get("listed", True))

    def spelt_out(self, definition: D, draft: Draft) -> D:
        """Only on demand: many levels times many ants would make loading quadratic."""
        rosters: dict[str, Any] = {
            field: self._roster(toml_name(field), kind, getattr(definition, field), draft)
            for field, kind in definition.rosters
        }
        if isinstance(definition, Colony) and definition.draw and definition.draw.cards:
            cards = {name: self._not_hidden(pool) for name, pool in definition.draw.cards.items()}
            rosters["draw"] = definition.draw.model_copy(update={"cards": cards})
        return definition.model_copy(update=rosters) if rosters else definition

    def _not_hidden(self, cards: tuple[str, ...]) -> tuple[str, ...]:
        """They leave the level itself, since a save holds that and does not know what was hidden."""
        return tuple(card for card in cards if f"{ANT}.{card}" not in self.hidden)

    def _roster(self, key: str, kind: str, listed: tuple[str, ...] | None, draft: Draft) -> tuple[str, ...]:
        edition = self.mod_index.edition_of(draft.entries[0].kind, draft.entries[0].id)
        known = [id for id in self.mod_index.entries[kind] if self.mod_index.is_in_edition(kind, id, edition)]
        offered = [id for id in known if self.is_offered(kind, id)]
        if listed is None:
            ids = self._as_when_closed(kind, offered, draft)
        else:
            # A change to a list that was left out starts from everything, offered or not.
            wanted = named_in(draft.origins[(key,)], key).union(offered)
            ids = [id for id in listed if id in wanted] + self._joiners(key, kind, offered, draft)
        if kind in (TRASH, PUPIL) and not ids and listed != ():  # A heap must be something, and a player somebody.
            ids = list(listed or known)
        return tuple(dict.fromkeys(ids))

    def _as_when_closed(self, kind: str, offered: list[str], draft: Draft) -> list[str]:
        if not draft.values.get("closed"):
            return offered
        closed_in = draft.origins[("closed",)][-1].source.mod
        return [id for id in offered if self.mod_index.defined_in(kind, id) <= closed_in]

    def _joiners(self, key: str, kind: str, offered: list[str], draft: Draft) -> list[str]:
        """What mods have added to the game since the list was written, unless a patch has removed it."""
        if draft.values.get("closed"):
            return []
        entries = draft.origins[(key,)]
        listed_in = entries[0].source.mod
        changes = [entry.table[key] for entry in entries if isinstance(entry.table[key], ListChange)]
        removed = {id for change in changes for id in change.remove if isinstance(id, str)}
        return [id for id in offered if self.mod_index.defined_in(kind, id) > listed_in and id not in removed]
