"""What is chalked on the grass: routes, the teacher's reach, and the clues of no-man's-land."""

from collections.abc import Sequence
from itertools import pairwise

from recess.content.definitions.grounds import DOOR, WASTE
from recess.game import Json
from recess.text import counted
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge
from recess.views.kit.geometry import between
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, INK, LIME, WHITE
from recess.views.kit.svg import oval, part
from recess.views.yard.layout import Cell, box_of, cell_of, centre, seat_color

_MOST_DOTTED = 60


def paint_desk(canvas: Canvas, state: Json) -> None:
    for row, col in state["desk"]:
        on_door = state["ground"][row][col] == DOOR
        canvas.panel(box_of(row, col).grown(-2), GOLD, rim="none", corner=8, opacity=0.2 if on_door else 0.55)
        canvas.icon("star", box_of(row, col).x - 22 * on_door, box_of(row, col).y, 18)
    if state["bell"] and state["turn"]:  # Trash lies too thick there for a label to stay.
        return
    door_row = next(row for row, cells in enumerate(state["ground"]) if DOOR in cells)
    door = box_of(door_row, state["ground"][door_row].index(DOOR))
    canvas.text("Door", door.x, door.bottom + 9, 12, CREAM, outline=True)


def paint_hazards(canvas: Canvas, state: Json) -> None:
    for row, col in state["teacher"]["watched"]:
        canvas.panel(box_of(row, col).grown(-1), CRIMSON, rim="none", corner=6, opacity=0.5)
        canvas.icon("whistle", *centre(row, col), 16, opacity=0.8)
    if not (field := state["minefield"]):
        return
    for row, col, _ in field["clues"]:
        if state["ground"][row][col] == WASTE:
            canvas.panel(box_of(row, col).grown(-1), "#d9c08f", rim="none", corner=6, opacity=0.7)
    for row, col in field["sprung"]:
        canvas.picture(part("scenery/crater"), *centre(row, col), 48)
        canvas.icon("mine", *centre(row, col), 30)


def paint_clues(canvas: Canvas, state: Json) -> None:
    field = state["minefield"]
    for row, col, count in field["clues"] if field else ():
        if [row, col] not in field["sprung"]:
            canvas.text(str(count), *centre(row, col), 20 if count else 15, CORAL if count else LIME, outline=True)


def paint_covered_clues(canvas: Canvas, state: Json) -> None:
    """Those under a person's feet or behind their head."""
    people = [cell_of(each) for each in state["classmates"] if each["row"] is not None]
    for row, col, count in state["minefield"]["clues"] if state["minefield"] else ():
        if (row, col) in people or (row + 1, col) in people:
            x, y = centre(row, col)
            badge(canvas, str(count), x + 19, y + 2, 13, CORAL if count else LIME)


def paint_headings(canvas: Canvas, state: Json) -> None:
    """Each rival's way to its next target, dotted in its colour."""
    for seat, rival in enumerate(state["classmates"]):
        if rival["heading"] and len(rival["heading"]) <= _MOST_DOTTED:
            dot, aside = oval(seat_color(seat), 1, INK, 1), 4 * (seat - len(state["classmates"]) / 2)
            points = [centre(*cell) for cell in (cell_of(rival), *rival["heading"])]
            for start, end in pairwise(points):
                for x, y in (between(start, end, share) for share in (1 / 3, 2 / 3, 1)):
                    canvas.picture(dot, x + aside, y + aside, 9)
            canvas.picture(oval(seat_color(seat), 0.85, INK, 1.5), points[-1][0], points[-1][1] + 5, 50)


def paint_route(canvas: Canvas, start: Cell, cells: Sequence[Cell], color: str) -> None:
    points = [centre(*cell) for cell in (start, *cells)]
    for width, paint in ((9, INK), (5, color)):
        for one, other in pairwise(points):
            canvas.line(one, other, width, paint)
    canvas.panel(box_of(*cells[-1]), "none", rim=WHITE, corner=8)


def paint_steps(canvas: Canvas, cells: Sequence[Cell], color: str = CREAM, note: str = "") -> None:
    x, y = centre(*cells[-1])
    canvas.text(counted(len(cells), "step") + note, x, y + 29, 14, color, outline=True)
