"""What a comparison measures. Less is better for the colony."""

from collections.abc import Callable
from typing import NamedTuple

from recess.bots.colony.openings import openings
from recess.bots.colony.practice import Practice
from recess.bots.colony.search import Search
from recess.content.catalog import Content
from recess.content.definitions.colony import Colony
from recess.engine.rng import Rng
from recess.game import Game
from recess.modding.strength.least_food import LUCKS, FoodSearch

MOST = 999
"""A level that is not won with this much counts as needing it."""


class Measurement(NamedTuple):
    amount: int
    cards: frozenset[str] = frozenset()
    """Those that were played to get it."""


class Scale(NamedTuple):
    unit: str
    heading: str
    claim: str
    """The words before an amount."""
    read: Callable[[Content, Colony, int, Rng, int], Measurement]
    """Of a level and its seed, with a search's luck and effort."""


def scale_for(level: Colony) -> Scale:
    """A night's food is capped and its cards recharge, so no amount at the start may be enough."""
    if level.hearts:
        return Scale("hearts", "The fewest hearts lost in", "A game costs", _fewest_hearts)
    return Scale("food", "The least starting food that wins", "A win needs", _least_food)


def _least_food(content: Content, level: Colony, seed: int, rng: Rng, effort: int) -> Measurement:
    search = FoodSearch(lambda food: Game.of_level(content, level.changed(food=food), seed), rng, effort)
    win = search.least(level.food, MOST)
    return Measurement(win.food, win.cards) if win else Measurement(MOST)


def _fewest_hearts(content: Content, level: Colony, seed: int, rng: Rng, effort: int) -> Measurement:
    game = Game.of_level(content, level.changed(hearts=MOST), seed)
    practice = Practice(game)
    search = Search(game, practice, (), rng, LUCKS)
    search.consider(openings(search.trials.start, practice, practice.cards), effort // 3)
    search.solve(effort - search.effort.spent)
    best = search.best
    return Measurement(MOST - best.trials[0].end.hearts if best.is_sure else MOST, frozenset(best.cards_played()))
