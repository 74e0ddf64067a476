"""What a school year adds to the screens of its stages."""

from functools import cached_property
from typing import Self

from recess.content.gear import Outfitter
from recess.content.twisting import Twister
from recess.game import Game
from recess.saves.session import Session
from recess.state import as_year
from recess.state.year import YearState
from recess.views.fair.ants import ant_sentences
from recess.views.fair.playthrough import WeekPlaythrough
from recess.views.fair.year.bar import paint_status
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CREAM, WELL
from recess.views.kit.portraits import picture_of
from recess.views.kit.ui import Ui


class YearPlaythrough(WeekPlaythrough):
    opens_with_help = False

    @cached_property
    def twister(self) -> Twister:
        return Twister(self.session.game.content, self.level)

    @cached_property
    def outfitter(self) -> Outfitter:
        return self.twister.outfitter

    @property
    def _state(self) -> YearState:
        return as_year(self.session.state)

    def why_no_bot(self) -> str | None:
        return None if self.level.practice else "Bots play only in a practice week. You can ask for a hint."

    def news_in_place_of_a_result(self) -> str | None:
        """Only a disaster is worth stopping for."""
        stage = self._state["stage"]
        is_disaster = self._state["phase"] != "recess" and stage is not None and stage["outcome"] == "lost"
        return None if is_disaster else self._state["news"]

    def paint_status(self, ui: Ui, top_right: Point) -> None:
        paint_status(ui, self.twister.content, self.twister.plain_term, self._state, top_right)

    def paint_prize(self, ui: Ui, box: Box) -> None:
        offers = self._state["offers"]
        words = "The scales bring one of:" if offers else "Every ant has joined you."
        ui.canvas.panel(box, WELL, rim="none")
        ui.prose(words, Box(box.left + 12, box.top + 8, 130, box.height - 12), 15, CREAM)
        for index, kind in enumerate(offers):
            ant = self.twister.ant(kind, (), tuple(self._state["twists"]))
            cell = Box(box.left + 146 + 54 * index, box.top, 54, box.height)
            ui.canvas.picture(picture_of(self.twister.content, ant.portrait), cell.x, cell.y, 52)
            if ui.readable(f"Offer {kind}", cell):
                ui.tip(box, ant.name, ant_sentences(self.twister.content, ant))

    def in_year(self, title: str) -> Self:
        return self._with(Session(Game(self.window.content, title)))
