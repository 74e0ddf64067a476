"""Faults that only show when definitions are seen together."""

from collections.abc import Iterator, Mapping
from typing import Any

from recess.components.aim import Aim, Attack
from recess.components.explodes import Explodes
from recess.components.inspires import Inspires
from recess.components.royal import Royal
from recess.components.splits import Splits
from recess.components.trait import ANT, BEE, Trait
from recess.components.trash import Carried, Eaten
from recess.content.definitions.base import Definition, Level
from recess.content.definitions.colony import LONGEST_TUNNEL, Colony
from recess.content.definitions.fair import Fair
from recess.content.definitions.missions import Campaign
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.things import Thing
from recess.content.definitions.yard import Yard
from recess.content.mission_checks import mission_faults
from recess.content.problems import Problem
from recess.content.resolve import Draft

MOST_BEES = 50_000
LARGEST_FAMILY = 1_000


def _splits(thing: Thing) -> Splits | None:
    return next((trait for trait in thing.traits if isinstance(trait, Splits)), None)


def family_size(things: Mapping[str, Thing], id: str) -> int:
    """One insect and all that it splits into; past the limit it stops counting, which also ends a circle."""
    total = generation = 1
    while total <= LARGEST_FAMILY and id in things and (splits := _splits(things[id])):
        id, generation = splits.into, generation * splits.count
        total += generation
    return total


def endless_splitting(things: Mapping[str, Thing], id: str, draft: Draft) -> Iterator[Problem]:
    if family_size(things, id) > LARGEST_FAMILY:
        path = ("splits", "into")
        limit = f"splits for ever, or into more than the limit of {LARGEST_FAMILY:,} in all"
        yield draft.blame(path).problem(path, f"{limit}; end the line with one that has splits = false")


def idle_keys(thing: Thing, draft: Draft) -> Iterator[Problem]:
    """Any mix of abilities loads, but some can never come into play."""
    own = {type(trait) for trait in thing.traits}
    for trait in thing.traits:
        if reason := _why_idle(trait, own):
            key = trait.toml_key()
            yield draft.blame((key,)).problem((key,), f"{key} has no effect: {reason}", warning=True)


def _why_idle(trait: Trait, own: set[type[Trait]]) -> str | None:
    if isinstance(trait, Explodes | Splits) and Royal in own:
        return "the true queen cannot fall, and an impostor has no abilities"
    if isinstance(trait, Carried) and Eaten in own:
        return "what is eaten is never in a pocket"
    if isinstance(trait, Inspires) and trait.reach == (0, 0):
        return "nobody is inspired in its own place; widen its reach"
    if isinstance(trait, Aim) and max(trait.reach[0], -trait.reach[1]) >= LONGEST_TUNNEL:
        return f"no tunnel is longer than {LONGEST_TUNNEL} places"
    if isinstance(trait, Attack) and not (trait.damage or trait.slow or trait.stun or trait.fright or Inspires in own):
        return "it does no damage and gives no status"
    return None


def level_problems(level: Level, draft: Draft, definitions: Mapping[str, Mapping[str, Any]]) -> Iterator[Problem]:
    ants, bees = definitions[ANT], definitions[BEE]

    def problem(key: str, message: str, *, warning: bool = False) -> Problem:
        return draft.blame((key,)).problem((key,), message, warning=warning)

    if draft.values.get("map"):
        mapped_by = draft.origins[("map",)][-1]
        later = draft.entries[draft.entries.index(mapped_by) :] if mapped_by in draft.entries else draft.entries
        for key in level.replaced_by_map:
            if any(key in entry.table for entry in later):
                yield problem(key, f"{key} has no effect beside a map; remove it, or set map = false", warning=True)
    elif draft.values.get("legend") and "legend" in draft.entries[-1].table:
        yield problem("legend", "legend has no effect without a map", warning=True)
    if isinstance(level, Colony):
        for path, fault in mission_faults(level, ants):
            yield draft.blame(path).problem(path, fault)
        for key in ("ants", "food") if level.hand is not None else ():
            if key in draft.entries[-1].table:
                yield problem(key, f"{key} has no effect beside a hand; remove it", warning=True)
        families = {bee: family_size(bees, bee) for bee in {wave.bee for wave in level.waves}}
        total = sum(wave.count * families[wave.bee] for wave in level.waves)
        if total > MOST_BEES and max(families.values()) <= LARGEST_FAMILY:
            yield problem("waves", f"{total:,} bees, with all they split into, is over the limit of {MOST_BEES:,}")
    if isinstance(level, Yard) and level.trash and len(set(level.trash)) < len(level.trash):
        yield problem("trash", "an item listed twice counts once; raise its frequency instead", warning=True)
    if isinstance(level, Yard) and level.trash == () and level.heaps:
        yield problem("trash", "trash is empty, so there is nothing to find; list an item or leave the key out")
    for index, day in enumerate(level.days if isinstance(level, Fair) else ()):
        if (night := definitions["colony"].get(day.colony)) and (night.endless or night.hand):
            fault = f"colony.{day.colony} cannot be a night: it must have an end, and use food in place of a hand"
            yield draft.blame(("days",)).problem(("days", index), fault)
    if isinstance(level, Mountain) and level.pyramid:
        for key in ("rooms", "scales", "wumpuses"):
            if draft.entries[-1].table.get(key):
                yield problem(
                    key, f"{key} has no effect beside a pyramid; remove it, or set pyramid = false", warning=True
                )
    elif isinstance(level, Mountain) and _guarded(level):
        yield problem("wumpuses", "a Wumpus sits on the only way to the scales, so nobody can win", warning=True)


def campaign_problems(campaign: Campaign, draft: Draft, colonies: Mapping[str, Definition]) -> Iterator[Problem]:
    entry = draft.blame(("levels",))
    if not campaign.levels:
        yield entry.problem(("levels",), "levels is empty; list at least one")
    for index, title in enumerate(campaign.levels):
        world, _, id = title.partition(".")
        if world == "colony" and getattr(colonies.get(id), "endless", None):
            yield entry.problem(("levels", index), f"{title} is endless, so it cannot be won to open the next level")
        if title in campaign.levels[:index]:
            yield entry.problem(("levels", index), f"{title} is listed twice; keep one")


def _guarded(mountain: Mountain) -> bool:
    lairs = set(mountain.wumpuses)
    room: int | None = mountain.places[mountain.scales]
    while room is not None and mountain.names[room] not in lairs:
        room = mountain.parents[room]
    return room is not None
