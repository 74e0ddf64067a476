"""Tags that nothing has."""

from collections.abc import Collection, Iterator
from typing import get_args

from recess.components.colony.aim import Means
from recess.components.colony.immune import HEALING, PUSHES
from recess.components.colony.tags import ANY_ATTACK, EMPTY, RELATIONS, SAME_ATTACKER, SIDE_TAGS, TAG, WOUNDED
from recess.components.common.layers import ANT, BEE, GROUND, STATUS, TRASH
from recess.content.catalog import Content
from recess.content.definitions import KINDS
from recess.content.definitions.years.term import TWIST_KINDS
from recess.content.problems import KeyPath, Problem, Report
from recess.content.reading.source import BUILT_IN, Entry
from recess.content.references import named_at
from recess.content.shapes import shape_of

_TAGGED_KINDS = (ANT, BEE, TRASH, STATUS, GROUND, *TWIST_KINDS)


def unknown_tags(content: Content, report: Report) -> Iterator[Problem]:
    """In mods. One that only another mod gives is no error, so these are warnings."""
    mods = content.mod_index.mods
    if len(mods) == 1:
        return
    mentions = [mention for mod in mods for entry in mod.entries for mention in _mentions(entry)]
    of_insects = {
        *SIDE_TAGS.values(),
        *content.ants,
        *content.bees,
        *content.statuses,
        *content.grounds,
        EMPTY,
        WOUNDED,
        *RELATIONS,
    }
    of_attacks = {ANY_ATTACK, *get_args(Means), SAME_ATTACKER}
    for _, path, tag in mentions:
        if path[-1] == "tags":
            (of_insects if path[:-1] in ((), ("gear",), ("patch",), ("ants",), ("bees",)) else of_attacks).add(tag)
    of_harms = {*of_attacks, *content.statuses, PUSHES, HEALING}
    for entry, path, tag in mentions:
        if path[-1] == "tags" or entry.source.mod == BUILT_IN:
            continue
        known: Collection[str]
        counted = _counted_at(entry, path)
        if counted.endswith("stacks"):
            known, owners = content.statuses, "status"
        elif counted == "trash":
            known, owners = content.trash, "trash"
        elif path[-2:] == ("immune", "to"):
            known, owners = of_harms, "attack or status"
        elif path[-1] == "by" or path[-2:-1] in (("immune",), ("resists",)):
            known, owners = of_attacks, "attack"
        else:
            known, owners = of_insects, "insect"
        if tag not in known:
            fault = f"no {owners} has this tag: {report.unknown(TAG, tag, sorted(known))}"
            if owners == "insect" and tag in of_attacks:
                fault = f'"{tag}" is a tag of attacks, and this tests an insect; by, resists and immune test an attack'
            yield entry.problem(path, fault, warning=True)


def _counted_at(entry: Entry, path: KeyPath) -> str:
    """The `of` beside that key, if it is in a count."""
    table = entry.table
    for key in path[:-1]:
        table = table[str(key)]
    return str(table.get("of", ""))


def _mentions(entry: Entry) -> Iterator[tuple[Entry, KeyPath, str]]:
    if entry.kind in _TAGGED_KINDS:
        for path, kind, id in named_at(entry.table, shape_of(KINDS[entry.kind])):
            if kind == TAG:
                yield entry, path, id
