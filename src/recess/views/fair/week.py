"""What a week adds to the screens of its stages."""

from dataclasses import replace
from functools import cached_property

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.gear import Outfitter
from recess.content.state_words import gear_sentences
from recess.state import as_fair, as_yard
from recess.state.fair import FairState
from recess.views.fair.pieces import paint_hearts
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CORAL, GOLD, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.play.playthrough import Playthrough
from recess.views.play.result import Ending, ResultActions, VerdictDialog
from recess.views.play.verdict import Exhibit, Verdict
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
        state = as_fair(self.session.state)
        if state["phase"] == "recess":
            verdict = _hand_in_verdict(self.session.game.content, state, won=ending.won)
            sound = "grade"
        else:
            verdict = replace(ending.verdict, story=f"{ending.verdict.story} {state['news']}")
            sound = ending.sound
        return StageResult(self.window, replace(ending, verdict=verdict), actions, sound)

    def paint_status(self, ui: Ui, top_right: Point) -> None:
        _paint_status(ui, self.level, as_fair(self.session.state), self.session.game.seed, top_right)

    def about_trash(self, id: str) -> list[str]:
        sentences = [
            *super().about_trash(id),
            "As gear:",
            *gear_sentences(self.session.game.content, self.outfitter, id),
        ]
        if owned := as_fair(self.session.state)["owned"].count(id):
            sentences.append(f"You have {owned} already.")
        return sentences


class StageResult(VerdictDialog):
    """The end of a yard, a mountain or a night."""

    def __init__(self, window: RecessWindow, ending: Ending, actions: ResultActions, sound: str) -> None:
        super().__init__(window, "Go on", ending, actions.undo, sound)
        self._choices = [
            Choice("Go on", actions.go_on, "next"),
            Choice("Undo", self.undo, "undo"),
            Choice("Leave for now", self.back, "back"),
        ]

    def paint(self, ui: Ui) -> None:
        panel = self.paint_panel(ui)
        self.paint_buttons(ui, panel, self._choices)


def _hand_in_verdict(content: Content, state: FairState, *, won: bool) -> Verdict:
    today = state["diary"][-1]
    player = as_yard(state["stage"])["classmates"][0]
    values = {item["kind"]: item["value"] for item in player["pockets"]}
    kept = [Exhibit(portrait(content, "trash", id), content.trash[id].name, values.get(id)) for id in today["kept"]]
    title = "Top of the class!" if today["best_in_class"] else "Handed in"
    color = GOLD if won or kept else CORAL  # In a week, trash to keep is a success of its own.
    return Verdict(title, color, state["news"] or "", part("icons/food"), exhibits=kept)


def _paint_status(ui: Ui, level: Fair, state: FairState, seed: int, top_right: Point) -> None:
    right, top = top_right
    with_food = state["phase"] != "night"
    width = 136 + 26 * level.hearts
    if with_food:
        width += 66
    box = Box(right - width, top, width, 36)
    ui.canvas.panel(box, WELL)
    ui.canvas.text(level.days[state["day"]].name, box.left + 12, box.y, 18, align="left", room=108)
    paint_hearts(ui.canvas, state["hearts"], level.hearts, box.left + 138, box.y, 24)
    sentences = []
    if with_food:
        ui.canvas.icon("food", box.right - 58, box.y, 24)
        ui.canvas.text(str(state["food"]), box.right - 42, box.y, 20, GOLD, align="left", room=36)
        sentences.append(f"Tonight's food so far: {state['food']}. Each point of grade is {level.food_per_grade}.")
    if ui.readable("Week", box):
        ui.tip(box, f"{level.name}, seed {seed}", [*sentences, "A lost night costs a heart."])
