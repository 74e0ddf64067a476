"""A measurement for every entry and seed. Each search has the same effort."""

from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from recess.components.common.layers import BEE
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.modding.strength.entries import Entrant, Field, Setup
from recess.modding.strength.scales import Measurement, scale_for

_EFFORT_A_SEED = 520_000
_MOST_EFFORT_A_SEARCH = 30_000
_SEARCHES_WITHOUT = 3
"""Everything is held against their middle result, so it must not be one search's luck."""


class Job(NamedTuple):
    setup: Setup
    seed: int
    effort: int
    repeat: int = 0


class Amounts(NamedTuple):
    """Each list has one amount for a seed."""

    without: list[int]
    by_title: dict[str, list[int]]


def reading_for(content: Content, job: Job) -> Measurement:
    content = content.with_definitions(job.setup.changes)
    level = job.setup.level_for(content, job.seed)
    return scale_for(level).read(content, level, job.seed, Rng.stream(job.seed, f"search {job.repeat}"), job.effort)


def measure(
    field: Field, seeds: Sequence[int], effort: float, run: Callable[[list[Job]], Sequence[Measurement]]
) -> Amounts:
    """`run` calls `reading_for` for each job, in whatever process."""
    entries = (field.subject, *field.built_in)
    setups = [setup for entry in entries for setup in entry.setups]
    share = round(effort * min(_MOST_EFFORT_A_SEARCH, _EFFORT_A_SEED / (len(setups) + _SEARCHES_WITHOUT)))
    jobs = []
    for seed in seeds:
        jobs += [Job(field.without, seed, share, repeat) for repeat in range(_SEARCHES_WITHOUT)]
        jobs += [Job(setup, seed, share) for setup in setups]
    readings = iter(run(jobs))
    amounts = Amounts([], {entry.title: [] for entry in entries})
    for _ in seeds:
        without = median_low(next(readings).amount for _ in range(_SEARCHES_WITHOUT))
        amounts.without.append(without)
        for entry in entries:
            own = [next(readings) for _ in entry.setups]
            amounts.by_title[entry.title].append(_amount_with(field.kind, entry, own, without))
    return amounts


def _amount_with(kind: str, entry: Entrant, readings: list[Measurement], without: int) -> int:
    """More bees never make it easier. A card or a piece can be left unused, and is then no help."""
    if kind == BEE:
        return max(without, *(each.amount for each in readings))
    helped = (
        each.amount for setup, each in zip(entry.setups, readings, strict=True) if setup.card in (None, *each.cards)
    )
    return min([without, *helped])
