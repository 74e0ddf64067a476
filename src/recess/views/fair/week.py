"""What a week adds to the screens of its stages."""

from __future__ import annotations

from dataclasses import replace
from functools import cached_property
from typing import cast

from recess.content.definitions.fair import Fair
from recess.content.gear import Outfitter
from recess.views.fair.pieces import paint_hearts
from recess.views.kit.geometry import Box
from recess.views.kit.palette import GOLD, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.play.playthrough import Playthrough
from recess.views.play.result import Result, Verdict
from recess.views.play.screen import PlayScreen
from recess.views.shell.dialog import Choice
from recess.views.shell.screen import Screen


class WeekPlaythrough(Playthrough):
    keeps_trash, is_long, colony_light = True, True, "#a8a4e0"

    @property
    def level(self) -> Fair:
        return cast(Fair, self.session.game.definition)

    @cached_property
    def outfitter(self) -> Outfitter:
        return Outfitter(self.session.game.content)

    def result(self, screen: PlayScreen) -> Screen | None:
        """The fair itself is a page of the week's own screen."""
        return None if self.session.game.outcome else StageResult(screen)

    def about_trash(self, id: str) -> list[str]:
        state = self.session.state
        owned = state["stash"].count(id) + sum(ant["gear"].count(id) for ant in state["ants"])
        return [
            *super().about_trash(id),
            "As gear:",
            *self.outfitter.sentences(id),
            *[f"You have {owned} already."] * bool(owned),
        ]

    def paint_over(self, screen: PlayScreen, ui: Ui) -> None:
        if (state := self.session.state)["stage"] is None:
            return
        right, top = screen.corner
        with_food = state["phase"] != "night"
        width = 136 + 26 * self.level.hearts + 66 * with_food
        box = Box(right - width, top, width, 36)
        ui.canvas.panel(box, WELL)
        ui.canvas.text(self.level.days[state["day"]].name, box.left + 12, box.y, 18, align="left", room=108)
        paint_hearts(ui.canvas, state["hearts"], self.level.hearts, box.left + 138, box.y, 24)
        if with_food:
            ui.canvas.icon("food", box.right - 58, box.y, 24)
            ui.canvas.text(str(state["food"]), box.right - 42, box.y, 20, GOLD, align="left", room=36)
        if ui.readable("Week", box):
            food = [f"Tonight's food so far: {state['food']}. Each point of grade is {self.level.food_per_grade}."]
            ui.tip(
                box,
                f"{self.level.name}, seed {self.session.game.seed}",
                [*food * with_food, "A lost night costs a heart."],
            )


class StageResult(Result):
    """The end of a stage."""

    def __init__(self, play: PlayScreen) -> None:
        super().__init__(play)
        state, content = play.session.state, play.content
        self.focus, self._stars = "Go on", None
        self.verdict = replace(self.verdict, story=f"{self.verdict.story} {state['news']}")
        if state["phase"] == "recess":
            today = state["diary"][-1]
            title = "Top of the class!" if today["best_in_class"] else "Handed in"
            values = {item["kind"]: item["value"] for item in play.state["classmates"][0]["pockets"]}
            kept = [(portrait(content, "trash", id), content.trash[id].name, values.get(id, 0)) for id in today["kept"]]
            self.verdict = Verdict(title, state["news"], part("icons/food"), exhibits=kept)

    def _fanfare(self) -> str:
        return "grade" if self.play.session.state["phase"] == "recess" else super()._fanfare()

    def _choices(self) -> list[Choice]:
        onward = Choice("Go on", lambda: self.play.attempt("next"), "next")
        return [onward, Choice("Undo", self.undo, "undo"), Choice("Leave for now", self.back, "back")]
