"""Whether a colony's placed ants, prompts and challenge fit its board and its ants."""

from collections.abc import Iterator, Mapping

from recess.components.container import Container
from recess.components.watersafe import Watersafe
from recess.content.definitions.colony import WATER, Colony
from recess.content.definitions.missions import Placement
from recess.content.definitions.things import Thing
from recess.content.problems import KeyPath


def mission_faults(level: Colony, ants: Mapping[str, Thing]) -> Iterator[tuple[KeyPath, str]]:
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
