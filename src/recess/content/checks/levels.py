"""Whether a level's keys fit each other, and the definitions that they name."""

from collections.abc import Iterator, Mapping
from typing import Any

from recess.components.common.layers import ANT, BEE, GROUND
from recess.content.checks.colonies import colony_faults, draw_faults
from recess.content.checks.findings import Finding
from recess.content.definitions.base import Definition, Level
from recess.content.definitions.colony import Colony
from recess.content.definitions.fair import FIXED_ONLY, YEAR_ONLY, Fair
from recess.content.definitions.missions import Campaign
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.terrain import Ground, by_letter
from recess.content.definitions.yard import Yard
from recess.content.problems import Problem
from recess.content.resolve import Draft
from recess.engine.tree import way_to

Definitions = Mapping[str, Mapping[str, Any]]


def _warning(key: str, message: str) -> Finding:
    return Finding((key,), message, warning=True)


def level_problems(level: Level, draft: Draft, definitions: Definitions) -> Iterator[Problem]:
    faults = [*_idle_keys(level, draft), *_faults(level, definitions)]
    return (draft.problem(path, message, warning=warning) for path, message, warning in faults)


def is_playable(level: Level, definitions: Definitions) -> bool:
    return all(fault.warning for fault in _faults(level, definitions))


def _faults(level: Level, definitions: Definitions) -> Iterator[Finding]:
    match level:
        case Colony():
            yield from colony_faults(level, definitions[ANT], definitions[BEE], definitions[GROUND])
            yield from draw_faults(level, definitions[ANT], definitions[BEE], definitions[GROUND])
        case Yard():
            yield from _yard_faults(level)
        case Mountain() if not level.pyramid:
            yield from _tree_faults(level)
        case Fair():
            yield from _fair_faults(level, definitions["colony"], definitions["mountain"])


def campaign_problems(campaign: Campaign, draft: Draft, colonies: Mapping[str, Definition]) -> Iterator[Problem]:
    entry = draft.blame(("levels",))
    if not campaign.levels:
        yield entry.problem(("levels",), "levels is empty; list at least one")
    for index, title in enumerate(campaign.levels):
        world, _, id = title.partition(".")
        if world == "colony" and getattr(colonies.get(id), "is_endless", False):
            yield entry.problem(("levels", index), f"{title} is endless, so it cannot be won to open the next level")
        if title in campaign.levels[:index]:
            yield entry.problem(("levels", index), f"{title} is listed twice; keep one")


def shared_letters(grounds: Mapping[str, Ground], drafts: Mapping[tuple[str, str], Draft]) -> Iterator[Problem]:
    owners = by_letter(grounds)
    for id, ground in grounds.items():
        if ground.letter and (owner := owners[ground.letter]) != id:
            fault = f'the letter "{ground.letter}" is also that of ground.{id}, and every map now means this one by it'
            yield drafts[GROUND, owner].problem(("letter",), fault, warning=True)


def _idle_keys(level: Level, draft: Draft) -> Iterator[Finding]:
    latest = draft.entries[-1].table
    if isinstance(level, Fair):
        idle, why = (FIXED_ONLY, "beside a term; patch the term") if level.term else (YEAR_ONLY, "without a term")
        yield from (_warning(key, f"{key} has no effect {why}") for key in idle if latest.get(key))
    if isinstance(level, Colony) and level.draw and level.draw.maps and "maps" not in (latest.get("draw") or {}):
        why = "has no effect beside draw.maps; remove it, or set draw.maps = false"
        yield from (_warning(key, f"{key} {why}") for key in ("map", *level.replaced_by_map) if latest.get(key))
    elif draft.values.get("map"):
        mapped_by = draft.origins[("map",)][-1]
        later = draft.entries
        if mapped_by in later:
            later = later[later.index(mapped_by) :]
        for key in level.replaced_by_map:
            if any(key in entry.table for entry in later):
                yield _warning(key, f"{key} has no effect beside a map; remove it, or set map = false")
    elif draft.values.get("legend") and "legend" in latest:
        yield _warning("legend", "legend has no effect without a map")
    if draft.values.get("hand") is not None:
        for key in ("ants", "food"):
            if key in latest:
                yield _warning(key, f"{key} has no effect beside a hand; remove it")
    if draft.values.get("pyramid") is not None:
        for key in ("rooms", "scales", "wumpuses"):
            if latest.get(key):
                yield _warning(key, f"{key} has no effect beside a pyramid; remove it, or set pyramid = false")


def _yard_faults(yard: Yard) -> Iterator[Finding]:
    if yard.trash and len(set(yard.trash)) < len(yard.trash):
        yield _warning("trash", "an item listed twice counts once; raise its frequency instead")
    if yard.trash == () and yard.heaps:
        yield Finding(("trash",), "trash is empty, so there is nothing to find; list an item or leave the key out")


def _tree_faults(mountain: Mountain) -> Iterator[Finding]:
    way = way_to(mountain.parents, mountain.places[mountain.scales])
    if not set(mountain.wumpuses).isdisjoint(mountain.names[room] for room in way):
        yield _warning("wumpuses", "a Wumpus sits on the only way to the scales, so nobody can win")


def _fair_faults(fair: Fair, colonies: Mapping[str, Colony], mountains: Mapping[str, Mountain]) -> Iterator[Finding]:
    for index, depth in enumerate(fair.depths):
        if (mountain := mountains.get(depth.mountain)) and mountain.expedition:
            yield Finding(("depths", index), f"mountain.{depth.mountain} cannot be a depth: an expedition needs a term")
    for index, day in enumerate(fair.days):
        if (night := colonies.get(day.colony)) and (night.is_endless or night.hand):
            why = "it must have an end, and use food in place of a hand"
            yield Finding(("days", index), f"colony.{day.colony} cannot be a night: {why}")
