"""Whether a level's keys fit each other, and the definitions that they name."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from recess.components.common.layers import ANT, BEE
from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.content.crosschecks import LARGEST_FAMILY, family_size
from recess.content.definitions.base import Level
from recess.content.definitions.colony import WATER, Colony
from recess.content.definitions.fair import Fair
from recess.content.definitions.missions import Placement
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.things import Thing
from recess.content.definitions.yard import Yard
from recess.content.problems import KeyPath, Problem
from recess.content.resolve import Draft
from recess.engine.tree import way_to

MOST_BEES = 50_000
Definitions = Mapping[str, Mapping[str, Any]]


class _Fault(NamedTuple):
    path: KeyPath
    message: str
    warning: bool = False


def level_problems(level: Level, draft: Draft, definitions: Definitions) -> Iterator[Problem]:
    faults = list(_idle_keys(level, draft))
    match level:
        case Colony():
            faults += [
                *_crowds(level, definitions[BEE]),
                *(_Fault(*each) for each in _missions(level, definitions[ANT])),
            ]
        case Yard():
            faults += _yard_faults(level)
        case Mountain() if not level.pyramid:
            faults += _tree_faults(level)
        case Fair():
            faults += _fair_faults(level, definitions["colony"])
    return (draft.blame(path).problem(path, message, warning=warning) for path, message, warning in faults)


def _idle_keys(level: Level, draft: Draft) -> Iterator[_Fault]:
    latest = draft.entries[-1].table
    if draft.values.get("map"):
        mapped_by = draft.origins[("map",)][-1]
        later = draft.entries[draft.entries.index(mapped_by) :] if mapped_by in draft.entries else draft.entries
        for key in level.replaced_by_map:
            if any(key in entry.table for entry in later):
                yield _Fault((key,), f"{key} has no effect beside a map; remove it, or set map = false", True)
    elif draft.values.get("legend") and "legend" in latest:
        yield _Fault(("legend",), "legend has no effect without a map", True)
    for key in ("ants", "food") if draft.values.get("hand") is not None else ():
        if key in latest:
            yield _Fault((key,), f"{key} has no effect beside a hand; remove it", True)
    for key in ("rooms", "scales", "wumpuses") if draft.values.get("pyramid") is not None else ():
        if latest.get(key):
            yield _Fault((key,), f"{key} has no effect beside a pyramid; remove it, or set pyramid = false", True)


def _yard_faults(yard: Yard) -> Iterator[_Fault]:
    if yard.trash and len(set(yard.trash)) < len(yard.trash):
        yield _Fault(("trash",), "an item listed twice counts once; raise its frequency instead", True)
    if yard.trash == () and yard.heaps:
        yield _Fault(("trash",), "trash is empty, so there is nothing to find; list an item or leave the key out")


def _tree_faults(mountain: Mountain) -> Iterator[_Fault]:
    way = way_to(mountain.parents, mountain.places[mountain.scales])
    if not set(mountain.wumpuses).isdisjoint(mountain.names[room] for room in way):
        yield _Fault(("wumpuses",), "a Wumpus sits on the only way to the scales, so nobody can win", True)


def _fair_faults(fair: Fair, colonies: Mapping[str, Colony]) -> Iterator[_Fault]:
    for index, day in enumerate(fair.days):
        if (night := colonies.get(day.colony)) and (night.endless or night.hand):
            why = "it must have an end, and use food in place of a hand"
            yield _Fault(("days", index), f"colony.{day.colony} cannot be a night: {why}")


def _crowds(colony: Colony, bees: Mapping[str, Thing]) -> Iterator[_Fault]:
    families = {bee: family_size(bees, bee) for bee in {wave.bee for wave in colony.waves}}
    total = sum(wave.count * families[wave.bee] for wave in colony.waves)
    if total > MOST_BEES and max(families.values()) <= LARGEST_FAMILY:
        yield _Fault(("waves",), f"{total:,} bees, with all they split into, is over the limit of {MOST_BEES:,}")


def _missions(level: Colony, ants: Mapping[str, Thing]) -> Iterator[tuple[KeyPath, str]]:
    taken = set()
    for index, placement in enumerate(level.placed):
        slot = (placement.tunnel, placement.place, _has(ants, placement.ant, Container))
        crowded = "that place has no room for it; a place holds one ant, or a container and one guest"
        if fault := _misplaced(level, ants, placement) or (slot in taken and crowded):
            yield ("placed", index), f"{placement.ant} cannot be placed: {fault}"
        taken.add(slot)
    offered = level.ants if level.hand is None else level.hand
    closed_turns = set()
    for index, prompt in enumerate(level.prompts):
        if prompt.turn in closed_turns:
            yield ("prompts", index), "this prompt is never shown: an earlier one without deploy lasts all of its turn"
        if prompt.deploy is None:
            closed_turns.add(prompt.turn)
        else:
            absent = offered is not None and prompt.deploy.ant not in offered and "the level does not offer it"
            if fault := _misplaced(level, ants, prompt.deploy) or absent:
                yield ("prompts", index), f"a prompt asks for {prompt.deploy.ant}, but {fault}"
    if level.challenge and not level.challenge.model_dump(exclude_none=True):
        yield ("challenge",), "challenge asks for nothing; give turns, spend, deploys or losses"
    if level.hand == ():
        yield ("hand",), "hand is empty; list an ant or leave the key out"
    if level.endless and not level.endless.bees:
        yield ("endless", "bees"), "bees is empty; list at least one kind"


def _misplaced(level: Colony, ants: Mapping[str, Thing], placement: Placement) -> str | None:
    tunnels, length = len(level.rows), len(level.rows[0])
    if placement.tunnel >= tunnels or placement.place >= length:
        return f"that is off the board, whose last tunnel is {tunnels - 1} and last place {length - 1}"
    if level.rows[placement.tunnel][placement.place] == WATER and not _has(ants, placement.ant, Watersafe):
        return "that place is water, and it is not watersafe"
    return None


def _has(ants: Mapping[str, Thing], id: str, trait: type) -> bool:
    return id in ants and trait in map(type, ants[id].traits)
