"""A mod's level and a built-in one can have the same id, but not the same stars."""

from recess.content.definitions import LEVEL_KINDS
from recess.content.reading.editions import ASIDE, edition_of
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import BUILT_IN

_LAST_PLAIN_EDITION = 2
"""Its levels are stored under their titles. Any other title may hold stars from a mod, and so stays with the mods."""


def with_former_name(name: str) -> list[str]:
    """While a mod had taken its id, a built-in level's progress used to be stored under the id that it then had."""
    kind, _, id = name.partition(".")
    return [name, f"{kind}.{ASIDE}{id}"] if edition_of(kind, id) <= _LAST_PLAIN_EDITION else [name]


def progress_names(index: ModIndex) -> dict[str, str]:
    """For each level whose progress is not stored under its title, the name that it is stored under."""
    names = {}
    for kind in LEVEL_KINDS:
        for id, (first, *_) in index.entries[kind].items():
            written = first.written_id or id
            is_plain = edition_of(kind, written) <= _LAST_PLAIN_EDITION
            if first.source.mod == BUILT_IN:
                names[f"{kind}.{id}"] = f"{kind}.{written}" if is_plain else f"{kind}.{ASIDE}{written}"
            elif is_plain:
                names[f"{kind}.{id}"] = f"{kind}.{id} of a mod"
    return {title: name for title, name in names.items() if name != title}
