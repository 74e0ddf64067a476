"""Tonight as it would be with another deck. It is built from what the player sees, with luck of its own."""

from recess.bots.fair.fixed.decks import Deck
from recess.components.common.fields import LARGEST
from recess.content.definitions.fair import Fair
from recess.content.gear import with_ants
from recess.game import Game
from recess.state import as_fair
from recess.worlds.fair.fixed.stages import night_of
from recess.worlds.fair.fixed.week import Page
from recess.worlds.fair.workbench import Workbench


class Rehearsal:
    def __init__(self, week: Game, bench: Workbench, *, toughening: int = 1) -> None:
        """With `toughening`, the bees have so many times their armor."""
        assert isinstance(week.definition, Fair)
        state = as_fair(week.state())
        self.bench = bench
        self._content = week.content
        self._level = week.definition.model_copy(update={"toughness": week.definition.toughness * toughening})
        self._diary = (Page(),) * (state["day"] + 1)
        self._food = min(LARGEST, state["food"])

    def night(self, deck: Deck) -> Game:
        week = deck.as_week()
        week.diary = self._diary
        night = night_of(self._content, self._level, week).changed(food=self._food)
        return Game.of_level(with_ants(self._content, self.bench.colony(week)), night, seed=0)
