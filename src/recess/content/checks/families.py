"""Splitting must end."""

from collections.abc import Iterator, Mapping

from recess.components.colony.splits import Splits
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
        yield draft.problem(path, f"{limit}; end the line with one that has splits = false")
