"""Faults that only show when definitions are seen together."""

from collections.abc import Iterator, Mapping

from recess.components.colony.aim import Aim, Attack
from recess.components.colony.explodes import Explodes
from recess.components.colony.inspires import Inspires
from recess.components.colony.royal import Royal
from recess.components.colony.splits import Splits
from recess.components.common.trait import Trait
from recess.components.yard.trash import Carried, Eaten
from recess.content.definitions.base import Definition
from recess.content.definitions.colony import LONGEST_TUNNEL
from recess.content.definitions.missions import Campaign
from recess.content.definitions.things import Thing
from recess.content.problems import Problem
from recess.content.resolve import Draft

LARGEST_FAMILY = 1_000


def _splits(thing: Thing) -> Splits | None:
    return next((trait for trait in thing.traits if isinstance(trait, Splits)), None)


def family_size(things: Mapping[str, Thing], id: str) -> int:
    """One insect and all that it splits into; past the limit it stops counting, which also ends a circle."""
    total = 1
    generation = 1
    while total <= LARGEST_FAMILY and id in things and (splits := _splits(things[id])):
        id = splits.into
        generation *= splits.count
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
