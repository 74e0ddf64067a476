"""Which gear to put on which ant, by merit."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress

from recess.bots.merit import merit
from recess.content.definitions.fair import Fair
from recess.content.gear import Misfit, Outfitter
from recess.state.fair import FairState, MemberState


def best_outfits(level: Fair, state: FairState, outfitter: Outfitter) -> dict[str, list[str]]:
    """From bare ants, always the fitting that gains most."""
    spare = sorted(state["owned"])
    outfits: dict[str, list[str]] = {ant["kind"]: [] for ant in state["ants"]}
    while best := max(_gains(level, state["ants"], outfits, spare, outfitter), default=None):
        _, item, kind = best
        outfits[kind].append(item)
        spare.remove(item)
    return outfits


def _gains(
    level: Fair, ants: list[MemberState], outfits: Mapping[str, list[str]], items: Sequence[str], outfitter: Outfitter
) -> Iterator[tuple[float, str, str]]:
    """In merit squared, because a night is won with the few best ants."""
    for ant in ants:
        kind = ant["kind"]
        depth = level.depth(ant["depth"])
        gear = outfits[kind]
        if len(gear) >= level.slots:
            continue
        for item in set(items).difference(gear):
            with suppress(Misfit):
                before = merit(outfitter.ant(kind, depth, gear))
                after = merit(outfitter.ant(kind, depth, [*gear, item]))
                if after > before > 0:
                    yield after**2 - before**2, item, kind


def gain_from(item: str, level: Fair, state: FairState, outfitter: Outfitter) -> float:
    """The most that a piece would do for a bare ant. A second of the same is taken for worthless."""
    if item in state["owned"]:
        return 0
    bare: dict[str, list[str]] = {ant["kind"]: [] for ant in state["ants"]}
    return max((gain for gain, _, _ in _gains(level, state["ants"], bare, [item], outfitter)), default=0)
