"""What a whole colony is worth today, by drills and mock nights together. Either alone misjudges too much."""

from dataclasses import replace

from recess.bots.fair.year.drills import ARMOR_OF_A_HEART
from recess.bots.fair.year.outfits import Outfits
from recess.bots.fair.year.sparring import Sparring
from recess.content.twisting import Twister
from recess.worlds.fair.year.week import SchoolWeek

_WEIGHT_OF_DRILLS = 0.5
"""A drill gives one card all of the food, and so makes much of it."""


class Appraisal:
    """For one day. It keeps all that it has tried."""

    def __init__(self, twister: Twister, week: SchoolWeek) -> None:
        self._twister = twister
        self._first_seen = week
        self._sparring: Sparring | None = None
        self._outfits: dict[object, Outfits] = {}

    def outfits(self, week: SchoolWeek) -> Outfits:
        """For trying out gear. That takes many drills, so they are not done again when the stickers change."""
        return self._outfits_for(replace(week, stickers=self._first_seen.stickers))

    def tonight(self, week: SchoolWeek) -> float:
        """In armor that is kept from the queen. Unlike `worth`, this can compare two timetables."""
        self._sparring = self._sparring or Sparring(self._twister, self._first_seen)
        return self._sparring.worth(week)

    def worth(self, week: SchoolWeek) -> float:
        """In armor, and only for comparing one colony with another."""
        hearts = week.term(self._twister).hearts
        return (
            _WEIGHT_OF_DRILLS * self._outfits_for(week).strength(week) + self.tonight(week) + ARMOR_OF_A_HEART * hearts
        )

    def _outfits_for(self, week: SchoolWeek) -> Outfits:
        key = (week.timetable.seed, frozenset(week.stickers))
        if key not in self._outfits:
            self._outfits[key] = Outfits(self._twister, week)
        return self._outfits[key]
