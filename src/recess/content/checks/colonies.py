"""Whether a colony's map, waves, placed ants and prompts fit each other, on every board that it can draw."""

from collections.abc import Iterator, Mapping

from recess.components.colony.resources import MOST_BEES
from recess.components.colony.tags import SIDE_TAGS, in_words
from recess.components.colony.trick import Trick
from recess.components.common.layers import ANT
from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.content.checks.families import LARGEST_FAMILY, family_size
from recess.content.checks.findings import Finding
from recess.content.definitions.base import map_faults
from recess.content.definitions.colony import DRY, LONGEST_TUNNEL, MOST_TUNNELS, WATER, Colony
from recess.content.definitions.insects import Ant
from recess.content.definitions.missions import Placement
from recess.content.definitions.terrain import Ground, by_letter
from recess.content.definitions.things import Thing


def colony_faults(
    colony: Colony, ants: Mapping[str, Ant], bees: Mapping[str, Thing], grounds: Mapping[str, Ground]
) -> Iterator[Finding]:
    letters = "".join(dict.fromkeys([DRY, WATER, *by_letter(grounds)]))
    if colony.map and (strange := map_faults(colony.rows, letters, (MOST_TUNNELS, LONGEST_TUNNEL))):
        yield from (Finding(("map", *row), message) for row, message in strange)
        if any(len(row) != len(colony.rows[0]) for row in colony.rows):
            return
    yield from _wave_faults(colony, bees)
    yield from _placement_faults(colony, ants, grounds)
    yield from _prompt_faults(colony, ants, grounds)
    if colony.challenge and not colony.challenge.model_dump(exclude_none=True):
        yield Finding(("challenge",), "challenge asks for nothing; give turns, spend, deploys, losses or breaches")
    if colony.hand == ():
        yield Finding(("hand",), "hand is empty; list an ant or leave the key out")
    if colony.endless and not colony.endless.bees:
        yield Finding(("endless", "bees"), "bees is empty; list at least one kind")


def draw_faults(
    colony: Colony, ants: Mapping[str, Ant], bees: Mapping[str, Thing], grounds: Mapping[str, Ground]
) -> Iterator[Finding]:
    draw = colony.draw
    if draw is None:
        return
    for name, text in (draw.maps or {}).items():
        path = ("draw", "maps", name)
        if not text.strip():
            yield Finding(path, f"the map {name} is empty; draw it between triple quotes, a row on each line")
            continue
        board = colony.changed(map=text, challenge=None, hand=None, endless=None)
        faults = [fault.message for fault in colony_faults(board, ants, bees, grounds) if not fault.warning]
        faults += [f"there is no tunnel {wave.tunnel}" for wave in board.waves if (wave.tunnel or 0) >= len(board.rows)]
        yield from (Finding(path, f"with the map {name}, {fault}") for fault in faults[:1])
    for name, gang in (draw.gangs or {}).items():
        if not gang:
            yield Finding(("draw", "gangs", name), f"the gang {name} is empty; list at least one kind of bee")
    if bool(draw.budget) != bool(draw.gangs):
        yield Finding(("draw",), "no waves are drawn without both gangs and a budget", warning=True)


def _wave_faults(colony: Colony, bees: Mapping[str, Thing]) -> Iterator[Finding]:
    length = len(colony.rows[0])
    for index, wave in enumerate(colony.waves):
        if (wave.place or 0) >= length:
            yield Finding(
                ("waves", index, "place"), f"there is no place {wave.place}; they count from 0 to {length - 1}"
            )
    if colony.dawn and colony.waves and min(wave.turn for wave in colony.waves) >= colony.dawn - 1:
        yield Finding(("dawn",), "dawn comes before any bee can act, so the level wins itself", warning=True)
    families = {bee: family_size(bees, bee) for bee in {wave.bee for wave in colony.waves}}
    total = sum(wave.count * families[wave.bee] for wave in colony.waves)
    if total > MOST_BEES and max(families.values()) <= LARGEST_FAMILY:
        yield Finding(("waves",), f"{total:,} bees, with all they split into, is over the limit of {MOST_BEES:,}")


def _placement_faults(colony: Colony, ants: Mapping[str, Ant], grounds: Mapping[str, Ground]) -> Iterator[Finding]:
    taken = set()
    for index, placement in enumerate(colony.placed):
        slot = (placement.tunnel, placement.place, _has(ants, placement.ant, Container))
        fault = _misplaced(colony, ants, grounds, placement)
        if not fault and slot in taken:
            fault = "that place has no room for it; a place holds one ant, or a container and one guest"
        if fault:
            yield Finding(("placed", index), f"{placement.ant} cannot be placed: {fault}")
        taken.add(slot)


def _prompt_faults(colony: Colony, ants: Mapping[str, Ant], grounds: Mapping[str, Ground]) -> Iterator[Finding]:
    offered = colony.ants if colony.hand is None else colony.hand
    closed_turns = set()
    for index, prompt in enumerate(colony.prompts):
        path = ("prompts", index)
        if prompt.turn in closed_turns:
            yield Finding(path, "this prompt is never shown: an earlier one without deploy lasts all of its turn")
        if prompt.deploy is None:
            closed_turns.add(prompt.turn)
            continue
        fault = _misplaced(colony, ants, grounds, prompt.deploy)
        if not fault and offered is not None and prompt.deploy.ant not in offered:
            fault = "the level does not offer it"
        if fault:
            yield Finding(path, f"a prompt asks for {prompt.deploy.ant}, but {fault}")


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
