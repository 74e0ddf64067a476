"""What a fixed week adds to the screens of its stages."""

from dataclasses import replace

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.state import as_fair, as_yard
from recess.state.fair import FairState
from recess.views.fair.fixed.bar import paint_hearts
from recess.views.fair.playthrough import StageResult, WeekPlaythrough
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CORAL, GOLD, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.play.result import Ending, ResultActions
from recess.views.play.verdict import Exhibit, Verdict
from recess.views.shell.screen import Screen


class FixedWeekPlaythrough(WeekPlaythrough):
    def result(self, ending: Ending, actions: ResultActions) -> Screen:
        state = as_fair(self.session.state)
        if state["phase"] != "recess":
            return super().result(ending, actions)
        verdict = _hand_in_verdict(self.session.game.content, state, won=ending.won)
        return StageResult(self.window, replace(ending, verdict=verdict), actions, "grade", can_undo=True)

    def paint_status(self, ui: Ui, top_right: Point) -> None:
        _paint_status(ui, self.level, as_fair(self.session.state), self.session.game.seed, top_right)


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
