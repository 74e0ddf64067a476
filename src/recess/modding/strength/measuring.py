"""The least starting food that wins, for every entry and seed. Each search has the same effort."""

from collections.abc import Callable, Sequence
from statistics import median_low
from typing import NamedTuple

from recess.bots.colony.least_food import FoodSearch, Win
from recess.components.common.layers import BEE
from recess.content.catalog import Content
from recess.engine.rng import Rng
from recess.game import Game
from recess.modding.strength.entries import Entry, Field, Setup

MOST_FOOD = 999
"""A level that is not won with this much counts as needing it."""
_EFFORT_A_SEED = 520_000
_MOST_EFFORT_A_SEARCH = 30_000
_SEARCHES_WITHOUT = 3
"""Everything is held against their middle result, so it must not be one search's luck."""


class Job(NamedTuple):
    setup: Setup
    seed: int
    effort: int
    repeat: int = 0


class Foods(NamedTuple):
    """Each list has one amount for a seed."""

    without: list[int]
    by_title: dict[str, list[int]]


def least_food(content: Content, job: Job) -> Win:
    content = job.setup.applied_to(content)
    level = job.setup.level

    def start_with(food: int) -> Game:
        return Game.of_level(content, level.changed(food=food), job.seed)

    search = FoodSearch(start_with, Rng.stream(job.seed, f"search {job.repeat}"), job.effort)
    return search.least(level.food, MOST_FOOD) or Win(MOST_FOOD)


def measure(field: Field, seeds: Sequence[int], effort: float, run: Callable[[list[Job]], Sequence[Win]]) -> Foods:
    """`run` calls `least_food` for each job, in whatever process."""
    entries = (field.subject, *field.built_in)
    setups = [setup for entry in entries for setup in entry.setups]
    share = round(effort * min(_MOST_EFFORT_A_SEARCH, _EFFORT_A_SEED / (len(setups) + _SEARCHES_WITHOUT)))
    jobs = []
    for seed in seeds:
        jobs += [Job(field.without, seed, share, repeat) for repeat in range(_SEARCHES_WITHOUT)]
        jobs += [Job(setup, seed, share) for setup in setups]
    wins = iter(run(jobs))
    foods = Foods([], {entry.title: [] for entry in entries})
    for _ in seeds:
        without = median_low(next(wins).food for _ in range(_SEARCHES_WITHOUT))
        foods.without.append(without)
        for entry in entries:
            own = [next(wins) for _ in entry.setups]
            foods.by_title[entry.title].append(_food_with(field.kind, entry, own, without))
    return foods


def _food_with(kind: str, entry: Entry, wins: list[Win], without: int) -> int:
    """More bees never make it easier. A card or a piece can be left unused, and is then no help."""
    if kind == BEE:
        return max(without, *(win.food for win in wins))
    helped = (win.food for setup, win in zip(entry.setups, wins, strict=True) if setup.card in (None, *win.cards))
    return min([without, *helped])
