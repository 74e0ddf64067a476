"""What is chalked on the grass: the way to the desk, the teacher's reach, and routes."""

from collections.abc import Sequence
from itertools import pairwise

from recess.content.definitions.yard_ground import DOOR
from recess.state.yard import ClassmateState, TeacherState, YardState
from recess.text import counted
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import between
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, INK, WHITE
from recess.views.kit.svg import oval
from recess.views.yard.layout import Cell, box_of, cell_if_present, centre, seat_color

_MOST_DOTTED = 60


def paint_desk(canvas: Canvas, state: YardState) -> None:
    for row, col in state["desk"]:
        box = box_of(row, col)
        on_door = state["ground"][row][col] == DOOR
        canvas.panel(box.grown(-2), GOLD, rim="none", corner=8, opacity=0.2 if on_door else 0.55)
        canvas.icon("star", box.x - 22 if on_door else box.x, box.y, 18)
    if state["bell"] and state["turn"]:  # Trash lies too thick there for a label to stay.
        return
    door_row = next(row for row, line in enumerate(state["ground"]) if DOOR in line)
    door_col = state["ground"][door_row].index(DOOR)
    if any((trash["row"], trash["col"]) == (door_row + 1, door_col) for trash in state["litter"]):
        return
    door = box_of(door_row, door_col)
    canvas.text("Door", door.x, door.bottom + 9, 12, CREAM, outline=True)


def paint_watched(canvas: Canvas, teacher: TeacherState) -> None:
    for row, col in teacher["watched"]:
        canvas.panel(box_of(row, col).grown(-1), CRIMSON, rim="none", corner=6, opacity=0.5)
        canvas.icon("whistle", *centre(row, col), 16, opacity=0.8)


def paint_headings(canvas: Canvas, classmates: list[ClassmateState]) -> None:
    """Each rival's way to its next target, dotted in its colour."""
    for seat, rival in enumerate(classmates):
        here = cell_if_present(rival)
        if here is None or not 0 < len(rival["heading"]) <= _MOST_DOTTED:
            continue
        dot = oval(seat_color(seat), 1, INK, 1)
        aside = 4 * (seat - len(classmates) / 2)
        points = [centre(*here), *(centre(row, col) for row, col in rival["heading"])]
        for start, end in pairwise(points):
            for share in (1 / 3, 2 / 3, 1):
                x, y = between(start, end, share)
                canvas.picture(dot, x + aside, y + aside, 9)
        x, y = points[-1]
        canvas.picture(oval(seat_color(seat), 0.85, INK, 1.5), x, y + 5, 50)


def paint_route(canvas: Canvas, cells: Sequence[Cell], color: str) -> None:
    """From its first cell, where the player stands."""
    stretches = list(pairwise(centre(*cell) for cell in cells))
    for start, end in stretches:
        canvas.line(start, end, 9, INK)
    for start, end in stretches:
        canvas.line(start, end, 5, color)
    canvas.panel(box_of(*cells[-1]), "none", rim=WHITE, corner=8)


def paint_light(canvas: Canvas, cell: Cell) -> None:
    """Under the piece that is pointed at."""
    canvas.panel(box_of(*cell).grown(3), GOLD, rim=WHITE, corner=10)


def paint_arrow(canvas: Canvas, goal: Cell) -> None:
    box = box_of(*goal)
    canvas.icon("down", box.x, box.top - 12, 30)


def paint_step_count(canvas: Canvas, goal: Cell, steps: int, *, late: bool) -> None:
    x, y = centre(*goal)
    words = counted(steps, "step")
    if late:
        words += ", then late"
    canvas.text(words, x, y + 29, 14, CORAL if late else CREAM, outline=True)
