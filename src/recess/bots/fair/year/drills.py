"""One card at a time against some of tonight's bees. That is quick, so every card can be tried with every piece."""

from contextlib import suppress
from itertools import cycle, islice
from math import ceil

from recess.bots.colony.outlook import Outlook
from recess.bots.colony.plans import Plan, turn_for
from recess.bots.colony.practice import Practice
from recess.bots.colony.reinforcing import Reinforce
from recess.components.common.fields import LARGEST
from recess.content.gear import with_ants
from recess.content.problems import TooMuchWork
from recess.content.twisting import Twister
from recess.engine.events import Breached
from recess.game import Game, IllegalMove
from recess.state import as_colony
from recess.worlds.colony.orders import END
from recess.worlds.fair.kit import Member
from recess.worlds.fair.year.stages import night_of
from recess.worlds.fair.year.week import SchoolWeek

ARMOR_OF_A_HEART = 4
_WAVES = 14
_MOST_TURNS = 20
_FROM_AFAR = 4
_FOOD = 10
_INCOME = 4
"""About what a colony with a few earners has."""
_ARMOR_OF_FOOD = 0.8
_OF_A_LOSS = 0.3
"""A card that does not earn its food alone still does among others, so what helps it counts for this much."""
_NEXT_BEST = 0.8
"""The cards share the food and the places, so each counts for this much of the one before it."""


class Drills:
    """For one night and one set of stickers."""

    def __init__(self, twister: Twister, week: SchoolWeek) -> None:
        self._twister = twister
        self._twists = week.twists(twister.level)
        self._content = twister.night_content(self._twists)
        night = night_of(twister, week, week.timetable)
        spread = night.waves[:: ceil(len(night.waves) / _WAVES) or 1]
        waves = sorted(islice(cycle(spread), _WAVES), key=lambda wave: wave.turn)
        self._night = night.changed(
            waves=tuple(waves), hearts=LARGEST, food=_FOOD, income=_INCOME, larder=None, owns=()
        )
        self._practices: dict[str, Practice] = {}
        self._merits: dict[Member, float] = {}
        self._without_a_card: float | None = None

    def strength(self, cards: tuple[Member, ...]) -> float:
        merits = map(self.merit, self.best_first(cards))
        return sum(max(merit, _OF_A_LOSS * merit) * _NEXT_BEST**rank for rank, merit in enumerate(merits))

    def best_first(self, cards: tuple[Member, ...]) -> list[Member]:
        return sorted(cards, key=self.merit, reverse=True)

    def merit(self, card: Member) -> float:
        """The armor that it keeps from the queen, less the price of its food."""
        if card not in self._merits:
            self._merits[card] = self._drilled(card)
        return self._merits[card]

    def _drilled(self, card: Member) -> float:
        """At the back of the tunnels or in the bees' way, whichever goes better."""
        ant = self._twister.ant(card.kind, card.gear, self._twists)
        content = with_ants(self._content, {card.kind: ant})
        game = Game.of_level(content, self._night.changed(ants=(card.kind,)), seed=0)
        if card.kind not in self._practices:
            self._practices[card.kind] = Practice(game)
        practice = self._practices[card.kind]
        if self._without_a_card is None:
            self._without_a_card = _played(game.clone(), (), practice)
        at_the_back = Reinforce(card.kind, gap=_FROM_AFAR, shy=True)
        in_the_way = Reinforce(card.kind)
        best = max(_played(game.clone(), (order,), practice) for order in (at_the_back, in_the_way))
        return best - self._without_a_card


def _played(game: Game, plan: Plan, practice: Practice) -> float:
    through = 0
    outlook = Outlook(as_colony(game.state()))
    with suppress(TooMuchWork):
        while not game.outcome and game.turn < _MOST_TURNS:
            for move in turn_for(plan, outlook, practice).moves:
                with suppress(IllegalMove):
                    game.apply(move)
            events = [] if game.outcome else game.apply(END)
            breaches = {event.who for event in events if isinstance(event, Breached)}
            through += sum(bee["armor"] + ARMOR_OF_A_HEART for bee in outlook.state["bees"] if bee["id"] in breaches)
            outlook = Outlook(as_colony(game.state()))
    return _ARMOR_OF_FOOD * (outlook.state["food"] - _INCOME * game.turn) - through
