"""The standings between two legs of a match."""

from collections.abc import Callable

from recess.content.catalog import Content
from recess.state.yard import ClassmateState, YardState
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, MUTED, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Press, Ui
from recess.views.play.dialogs import BlockingDialog
from recess.views.shell.dialog import Choice, paint_choices, paint_frame
from recess.views.shell.window import RecessWindow

_MOST_ROWS = 5


class HalfTime(BlockingDialog):
    def __init__(
        self, window: RecessWindow, content: Content, state: YardState, next_leg: Press, undo: Callable[[], bool]
    ) -> None:
        super().__init__(window, "Next leg", undo)
        self._content = content
        self._title = f"After leg {state['leg']['number']} of {state['leg']['of']}"
        self._ranked = sorted(state["classmates"], key=lambda classmate: -classmate["total"])[:_MOST_ROWS]
        self._next_leg = next_leg

    def paint(self, ui: Ui) -> None:
        canvas = ui.canvas
        box = paint_frame(canvas, self._title, 560, 230 + 64 * len(self._ranked))
        for index, classmate in enumerate(self._ranked):
            row = Box(box.left + 30, box.top + 84 + 64 * index, 500, 58)
            _paint_standing(canvas, self._content, classmate, row, leads=index == 0)
        canvas.icon("swap", box.left + 62, box.bottom - 112, 36)
        words = "The same trash is put back, and the starts change hands."
        canvas.text(words, box.left + 90, box.bottom - 112, 17, align="left", room=440)
        choices = [Choice("Next leg", self._go_on, "next"), Choice("Undo", self.undo, "undo")]
        paint_choices(ui, Box(box.left + 30, box.bottom - 78, 500, 54), choices)

    def _go_on(self) -> None:
        self.window.pop()
        self._next_leg()


def _paint_standing(canvas: Canvas, content: Content, classmate: ClassmateState, row: Box, *, leads: bool) -> None:
    working = f"{classmate['worth']} / IQ {classmate['iq']}"
    if classmate["late"]:
        working += ", late"
    canvas.panel(row, WELL, rim="none")
    canvas.picture(portrait(content, "classmate", classmate["kind"]), row.left + 34, row.y, 52)
    canvas.text(classmate["name"], row.left + 70, row.y, 22, align="left", room=170)
    canvas.text(working, row.right - 96, row.y, 17, CORAL if classmate["late"] else MUTED, align="right", room=160)
    canvas.text(
        f"{classmate['total']:.2f}", row.right - 16, row.y, 26, GOLD if leads else CREAM, align="right", room=74
    )
