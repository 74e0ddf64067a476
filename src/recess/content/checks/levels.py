"""Whether a level's keys fit each other, and the definitions that they name."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from recess.components.colony.resources import MOST_BEES
from recess.components.colony.tags import SIDE_TAGS, in_words
from recess.components.colony.trick import Trick
from recess.components.common.layers import ANT, BEE, GROUND
from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.content.checks.families import LARGEST_FAMILY, family_size
from recess.content.definitions.base import Definition, Level, map_faults
from recess.content.definitions.colony import DRY, LONGEST_TUNNEL, MOST_TUNNELS, WATER, Colony
from recess.content.definitions.fair import FIXED_ONLY, YEAR_ONLY, Fair
from recess.content.definitions.insects import Ant
from recess.content.definitions.missions import Campaign, Placement
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.terrain import Ground, by_letter
from recess.content.definitions.things import Thing
from recess.content.definitions.yard import Yard
from recess.content.problems import KeyPath, Problem
from recess.content.resolve import Draft
from recess.engine.tree import way_to

Definitions = Mapping[str, Mapping[str, Any]]


class _Finding(NamedTuple):
    path: KeyPath
    message: str
    warning: bool = False


def _warning(key: str, message: str) -> _Finding:
    return _Finding((key,), message, warning=True)


def level_problems(level: Level, draft: Draft, definitions: Definitions) -> Iterator[Problem]:
    faults = [*_idle_keys(level, draft), *_faults(level, definitions)]
    return (draft.problem(path, message, warning=warning) for path, message, warning in faults)


def is_playable(level: Level, definitions: Definitions) -> bool:
    return all(fault.warning for fault in _faults(level, definitions))


def _faults(level: Level, definitions: Definitions) -> Iterator[_Finding]:
    match level:
        case Colony():
            yield from _colony_faults(level, definitions[ANT], definitions[BEE], definitions[GROUND])
            yield from _draw_faults(level, definitions[ANT], definitions[BEE], definitions[GROUND])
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


def _idle_keys(level: Level, draft: Draft) -> Iterator[_Finding]:
    latest = draft.entries[-1].table
    if isinstance(level, Fair):
        idle, why = (FIXED_ONLY, "beside a term; patch the term") if level.term else (YEAR_ONLY, "without a term")
        yield from (_warning(key, f"{key} has no effect {why}") for key in idle if latest.get(key))
    if draft.values.get("map"):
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


def _yard_faults(yard: Yard) -> Iterator[_Finding]:
    if yard.trash and len(set(yard.trash)) < len(yard.trash):
        yield _warning("trash", "an item listed twice counts once; raise its frequency instead")
    if yard.trash == () and yard.heaps:
        yield _Finding(("trash",), "trash is empty, so there is nothing to find; list an item or leave the key out")


def _tree_faults(mountain: Mountain) -> Iterator[_Finding]:
    way = way_to(mountain.parents, mountain.places[mountain.scales])
    if not set(mountain.wumpuses).isdisjoint(mountain.names[room] for room in way):
        yield _warning("wumpuses", "a Wumpus sits on the only way to the scales, so nobody can win")


def _fair_faults(fair: Fair, colonies: Mapping[str, Colony], mountains: Mapping[str, Mountain]) -> Iterator[_Finding]:
    for index, depth in enumerate(fair.depths):
        if (mountain := mountains.get(depth.mountain)) and mountain.expedition:
            yield _Finding(
                ("depths", index), f"mountain.{depth.mountain} cannot be a depth: an expedition needs a term"
            )
    for index, day in enumerate(fair.days):
        if (night := colonies.get(day.colony)) and (night.is_endless or night.hand):
            why = "it must have an end, and use food in place of a hand"
            yield _Finding(("days", index), f"colony.{day.colony} cannot be a night: {why}")


def _colony_faults(
    colony: Colony, ants: Mapping[str, Ant], bees: Mapping[str, Thing], grounds: Mapping[str, Ground]
) -> Iterator[_Finding]:
    letters = "".join(dict.fromkeys([DRY, WATER, *by_letter(grounds)]))
    if strange := map_faults(colony.rows, letters, (MOST_TUNNELS, LONGEST_TUNNEL)) if colony.map else []:
        yield from (_Finding(("map", *row), message) for row, message in strange)
        if any(len(row) != len(colony.rows[0]) for row in colony.rows):
            return
    yield from _wave_faults(colony, bees)
    yield from _placement_faults(colony, ants, grounds)
    yield from _prompt_faults(colony, ants, grounds)
    if colony.challenge and not colony.challenge.model_dump(exclude_none=True):
        yield _Finding(("challenge",), "challenge asks for nothing; give turns, spend, deploys, losses or breaches")
    if colony.hand == ():
        yield _Finding(("hand",), "hand is empty; list an ant or leave the key out")
    if colony.endless and not colony.endless.bees:
        yield _Finding(("endless", "bees"), "bees is empty; list at least one kind")


def _draw_faults(
    colony: Colony, ants: Mapping[str, Ant], bees: Mapping[str, Thing], grounds: Mapping[str, Ground]
) -> Iterator[_Finding]:
    draw = colony.draw
    if draw is None:
        return
    for name, text in (draw.maps or {}).items():
        path = ("draw", "maps", name)
        if not text.strip():
            yield _Finding(path, f"the map {name} is empty; draw it between triple quotes, a row on each line")
            continue
        board = colony.changed(map=text, challenge=None, hand=None, endless=None)
        faults = [fault.message for fault in _colony_faults(board, ants, bees, grounds) if not fault.warning]
        faults += [f"there is no tunnel {wave.tunnel}" for wave in board.waves if (wave.tunnel or 0) >= len(board.rows)]
        yield from (_Finding(path, f"with the map {name}, {fault}") for fault in faults[:1])
    for name, gang in (draw.gangs or {}).items():
        if not gang:
            yield _Finding(("draw", "gangs", name), f"the gang {name} is empty; list at least one kind of bee")
    if bool(draw.budget) != bool(draw.gangs):
        yield _Finding(("draw",), "no waves are drawn without both gangs and a budget", warning=True)


def _wave_faults(colony: Colony, bees: Mapping[str, Thing]) -> Iterator[_Finding]:
    length = len(colony.rows[0])
    for index, wave in enumerate(colony.waves):
        if (wave.place or 0) >= length:
            yield _Finding(
                ("waves", index, "place"), f"there is no place {wave.place}; they count from 0 to {length - 1}"
            )
    if colony.dawn and colony.waves and min(wave.turn for wave in colony.waves) >= colony.dawn - 1:
        yield _warning("dawn", "dawn comes before any bee can act, so the level wins itself")
    families = {bee: family_size(bees, bee) for bee in {wave.bee for wave in colony.waves}}
    total = sum(wave.count * families[wave.bee] for wave in colony.waves)
    if total > MOST_BEES and max(families.values()) <= LARGEST_FAMILY:
        yield _Finding(("waves",), f"{total:,} bees, with all they split into, is over the limit of {MOST_BEES:,}")


def _placement_faults(colony: Colony, ants: Mapping[str, Ant], grounds: Mapping[str, Ground]) -> Iterator[_Finding]:
    taken = set()
    for index, placement in enumerate(colony.placed):
        slot = (placement.tunnel, placement.place, _has(ants, placement.ant, Container))
        fault = _misplaced(colony, ants, grounds, placement)
        if not fault and slot in taken:
            fault = "that place has no room for it; a place holds one ant, or a container and one guest"
        if fault:
            yield _Finding(("placed", index), f"{placement.ant} cannot be placed: {fault}")
        taken.add(slot)


def _prompt_faults(colony: Colony, ants: Mapping[str, Ant], grounds: Mapping[str, Ground]) -> Iterator[_Finding]:
    offered = colony.ants if colony.hand is None else colony.hand
    closed_turns = set()
    for index, prompt in enumerate(colony.prompts):
        path = ("prompts", index)
        if prompt.turn in closed_turns:
            yield _Finding(path, "this prompt is never shown: an earlier one without deploy lasts all of its turn")
        if prompt.deploy is None:
            closed_turns.add(prompt.turn)
            continue
        fault = _misplaced(colony, ants, grounds, prompt.deploy)
        if not fault and offered is not None and prompt.deploy.ant not in offered:
            fault = "the level does not offer it"
        if fault:
            yield _Finding(path, f"a prompt asks for {prompt.deploy.ant}, but {fault}")


def _misplaced(
    level: Colony, ants: Mapping[str, Ant], grounds: Mapping[str, Ground], placement: Placement
) -> str | None:
    tunnels = len(level.rows)
    length = len(level.rows[0])
    if placement.tunnel >= tunnels or placement.place >= length:
        return f"that is off the board, whose last tunnel is {tunnels - 1} and last place {length - 1}"
    ground = by_letter(grounds).get(level.rows[placement.tunnel][placement.place])
    ant = ants.get(placement.ant)
    if ant is None or ground is None:
        return None
    if ant.deploying.on:
        return None if ground in ant.deploying.on else f"it needs {in_words(ant.deploying.on)} to stand on"
    if _has(ants, placement.ant, Trick):
        return None
    if grounds[ground].wet and not _has(ants, placement.ant, Watersafe):
        return f"that place is {ground}, and it is not watersafe"
    if grounds[ground].terrain.bars({SIDE_TAGS[ANT], placement.ant, *ant.tags}):
        return f"it cannot stand on {ground}"
    return None


def _has(ants: Mapping[str, Thing], id: str, trait: type) -> bool:
    return id in ants and trait in map(type, ants[id].traits)
