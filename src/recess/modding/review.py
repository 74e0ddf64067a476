"""What `recess check` says about mods that load: what each one does, and what may not be meant."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from recess.content.catalog import Content
from recess.content.problems import Problem
from recess.content.reading.mod_index import ModIndex
from recess.content.reading.source import BUILT_IN, Entry
from recess.text import quoted

_SHORTEST_LOOKALIKE = 3


@dataclass
class Review:
    """Of one mod."""

    titles_by_verb: defaultdict[str, list[str]] = field(default_factory=lambda: defaultdict(list))
    """Its definitions under "adds", "patches", "replaces" and "hides"."""
    warnings: list[Problem] = field(default_factory=list)


def reviews(content: Content) -> list[Review]:
    """One for each mod, in load order, without the built-in game."""
    first: dict[str, Entry] = {}
    lookalikes: dict[tuple[str, str], str] = {}
    found = []
    for number, mod in enumerate(content.mod_index.mods):
        review = Review()
        for entry in mod.entries:
            earlier = first.setdefault(entry.title, entry)
            if earlier is entry:
                review.titles_by_verb["adds"].append(entry.title)
                review.warnings += _misspelling(entry, lookalikes, content.mod_index)
                continue
            verb = "replaces" if "like" in entry.table else "patches"
            if earlier.source.mod != number:
                review.titles_by_verb[verb].append(entry.title)
            # A patch to a mod that it requires is what an add-on is for.
            base = content.mod_index.mods[earlier.source.mod]
            if earlier.source.mod != BUILT_IN and not mod.requires(base):
                clash = f"{earlier.source.label} adds the same id; this one {verb} it. Rename one if both should stay"
                review.warnings.append(entry.problem((), clash, warning=True))
        if mod.header.hides:
            review.titles_by_verb["hides"] += mod.header.hides
        lookalikes |= {(entry.kind, key): entry.id for entry in mod.entries for key in _typo_keys(entry.id)}
        found.append(review)
    return found[1:]


def _misspelling(entry: Entry, lookalikes: dict[tuple[str, str], str], mod_index: ModIndex) -> list[Problem]:
    """Nobody can have misspelt an id that came after their mod's edition."""
    edition = mod_index.mods[entry.source.mod].header.edition
    alike = (lookalikes[entry.kind, key] for key in _typo_keys(entry.id) if (entry.kind, key) in lookalikes)
    older = [id for id in alike if mod_index.is_in_edition(entry.kind, id, edition)]
    if not older or len(entry.id) < _SHORTEST_LOOKALIKE:
        return []
    message = f"this adds a new {entry.kind}, one letter from {quoted(older[0])}; to patch that one, use its id"
    return [entry.problem((), message, warning=True)]


def _typo_keys(id: str) -> Iterator[str]:
    """Two ids share one of these when a letter was changed, added or dropped, or two neighbours were swapped."""
    id = id[:60]
    for at in range(len(id) + 1):
        yield f"{id[:at]}\0{id[at + 1 :]}"
        yield f"{id[:at]}\0{id[at:]}"
        yield f"{id[:at]}\1{''.join(sorted(id[at : at + 2]))}{id[at + 2 :]}"
