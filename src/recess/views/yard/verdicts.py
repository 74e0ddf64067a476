"""How a leg went, and how the match did."""

from __future__ import annotations

from typing import TYPE_CHECKING

from recess.content.catalog import Content
from recess.game import Json
from recess.text import counted
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, MUTED, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.play.dialogs import BlockingDialog
from recess.views.play.verdict import Exhibit, Verdict
from recess.views.shell.dialog import Choice, paint_choices, paint_frame

if TYPE_CHECKING:
    from recess.views.yard.screen import YardScreen

_MOST_ROWS = 5


def yard_verdict(content: Content, state: Json) -> Verdict:
    classmates, legs = state["classmates"], state["leg"]["of"]
    winner = next(classmate for classmate in classmates if classmate["winner"])
    others = sorted((each for each in classmates if not each["winner"]), key=lambda each: -each["total"])
    other = classmates[0] if classmates[0] in others else next(iter(others), None)
    length = f"over {legs} legs" if legs > 1 else f"after {counted(state['turn'], 'round')}"
    story = (
        f"The MOST INTELLIGENT STUDENT AWARD goes to {' and '.join(state['winners'])}, "
        f"with a grade of {winner['total']:.2f} {length}."
    )
    if other:
        story += f" {other['name']}{' was late and' * other['late']} got {other['total']:.2f}."
    project = [
        Exhibit(portrait(content, "trash", item["kind"]), item["name"], item["value"]) for item in winner["pockets"]
    ]
    if state["outcome"] == "won" and state["players"] == 1:
        return Verdict("Top of the class!", story, part("icons/award"), exhibits=project)
    title = f"{' and '.join(state['winners'])} won!" if state["outcome"] == "won" else "Out-scienced"
    return Verdict(title, story, portrait(content, "classmate", winner["kind"]), exhibits=project)


class HalfTime(BlockingDialog):
    def __init__(self, play: YardScreen) -> None:
        super().__init__(play.window, "Next leg", play.undo)
        self.play = play

    def paint(self, ui: Ui) -> None:
        state, canvas = self.play.state, ui.canvas
        ranked = sorted(state["classmates"], key=lambda each: -each["total"])[:_MOST_ROWS]
        box = paint_frame(
            ui.canvas, f"After leg {state['leg']['number']} of {state['leg']['of']}", 560, 230 + 64 * len(ranked)
        )
        for index, classmate in enumerate(ranked):
            row = Box(box.left + 30, box.top + 84 + 64 * index, 500, 58)
            canvas.panel(row, WELL, rim="none")
            canvas.picture(portrait(self.play.content, "classmate", classmate["kind"]), row.left + 34, row.y, 52)
            canvas.text(classmate["name"], row.left + 70, row.y, 22, align="left", room=170)
            working = f"{classmate['worth']} / IQ {classmate['iq']}{', late' * classmate['late']}"
            canvas.text(
                working, row.right - 96, row.y, 17, CORAL if classmate["late"] else MUTED, align="right", room=160
            )
            canvas.text(
                f"{classmate['total']:.2f}", row.right - 16, row.y, 26, CREAM if index else GOLD, align="right", room=74
            )
        canvas.icon("swap", box.left + 62, box.bottom - 112, 36)
        words = "The same trash is put back, and the starts change hands."
        canvas.text(words, box.left + 90, box.bottom - 112, 17, align="left", room=440)
        choices = [Choice("Next leg", self._go_on, "next"), Choice("Undo", self.undo, "undo")]
        paint_choices(ui, Box(box.left + 30, box.bottom - 78, 500, 54), choices)

    def _go_on(self) -> None:
        self.window.pop()
        self.play.attempt("wait")
