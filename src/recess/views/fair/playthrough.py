"""What a week of either kind adds to the screens of its stages."""

from dataclasses import replace
from functools import cached_property

from recess.content.definitions.fair import Fair
from recess.content.gear import Outfitter
from recess.content.words.states import gear_sentences
from recess.state import as_week
from recess.views.kit.ui import Ui
from recess.views.play.playthrough import Playthrough
from recess.views.play.result import Ending, ResultActions, VerdictDialog
from recess.views.shell.dialog import Choice
from recess.views.shell.screen import Screen
from recess.views.shell.window import RecessWindow


class WeekPlaythrough(Playthrough):
    keeps_trash = True
    confirms_restart = True
    colony_tint = "#a8a4e0"

    @property
    def level(self) -> Fair:
        level = self.session.game.definition
        assert isinstance(level, Fair)
        return level

    @cached_property
    def outfitter(self) -> Outfitter:
        return Outfitter(self.session.game.content)

    def result(self, ending: Ending, actions: ResultActions) -> Screen:
        story = f"{ending.verdict.story} {as_week(self.session.state)['news']}"
        ending = replace(ending, verdict=replace(ending.verdict, story=story))
        return StageResult(self.window, ending, actions, ending.sound, can_undo=self.session.game.undoable > 0)

    def about_trash(self, id: str) -> list[str]:
        sentences = [
            *super().about_trash(id),
            "As gear:",
            *gear_sentences(self.session.game.content, self.outfitter, id),
        ]
        if owned := as_week(self.session.state)["owned"].count(id):
            sentences.append(f"You have {owned} already.")
        return sentences


class StageResult(VerdictDialog):
    """The end of a yard, a mountain or a night."""

    def __init__(
        self, window: RecessWindow, ending: Ending, actions: ResultActions, sound: str, *, can_undo: bool
    ) -> None:
        super().__init__(window, "Go on", ending, actions.undo, sound)
        self._choices = [Choice("Go on", actions.go_on, "next"), Choice("Leave for now", self.back, "back")]
        if can_undo:
            self._choices.insert(1, Choice("Undo", self.undo, "undo"))

    def paint(self, ui: Ui) -> None:
        panel = self.paint_panel(ui)
        self.paint_buttons(ui, panel, self._choices)
