"""The school in a yard's painting, seen with its roof off."""

from collections.abc import Sequence

from recess.content.definitions.yard_ground import DIRECTIONS, DOOR, SCHOOL
from recess.views.kit.painting import Painting
from recess.views.yard.layout import CELL_HEIGHT, CELL_WIDTH, Cell, box_of, cells_with


def paint_school(painting: Painting, ground: Sequence[str], teacher_col: int) -> None:
    inside = cells_with(SCHOOL + DOOR, ground)
    for row, col in inside:
        painting.rect(box_of(row, col).grown(0.5), "#dcb98a" if (row + col) % 2 else "#d2ab7a")
    painting.stroke("".join(_walls(ground, row, col) for row, col in inside), "#b85a48", 7, inked=2.5)
    for row, col in cells_with(SCHOOL, ground):
        if _letter_at(ground, row + 1, col + 1) == SCHOOL and row % 2 == 1 and col % 2 == 0:
            box = box_of(row, col)
            painting.place("scenery/desk", box.right, box.bottom, 30, opacity=0.45)
    _paint_back_wall(painting, ground, inside[0], teacher_col)
    for row, col in cells_with(DOOR, ground):
        box = box_of(row, col)
        painting.ellipse(box.x, box.y + 4, 40, 30, "#ffe9a0", 0.3)
        painting.place("scenery/door", box.x + 5, box.y - 8, 58)


def _letter_at(ground: Sequence[str], row: int, col: int) -> str | None:
    on_the_map = 0 <= row < len(ground) and 0 <= col < len(ground[0])
    return ground[row][col] if on_the_map else None


def _walls(ground: Sequence[str], row: int, col: int) -> str:
    """Along every edge of a cell that cannot be crossed."""
    box = box_of(row, col)
    edges = {
        "north": f"M{box.left} {box.top}h{CELL_WIDTH}",
        "south": f"M{box.left} {box.bottom}h{CELL_WIDTH}",
        "west": f"M{box.left} {box.top}v{CELL_HEIGHT}",
        "east": f"M{box.right} {box.top}v{CELL_HEIGHT}",
    }
    walls = ""
    for side, (down, right) in DIRECTIONS.items():
        beyond = _letter_at(ground, row + down, col + right)
        if beyond is None or (beyond not in SCHOOL + DOOR and ground[row][col] == SCHOOL):
            walls += edges[side]
    return walls


def _paint_back_wall(painting: Painting, ground: Sequence[str], corner: Cell, teacher_col: int) -> None:
    """The board hangs at the end that the teacher's head is not in front of."""
    row, col = corner
    if any(_letter_at(ground, row, col + right) != SCHOOL for right in range(4)):
        return
    box = box_of(row, col)
    board_is_left = teacher_col > col + 1
    painting.place("scenery/chalkboard", box.left + (46 if board_is_left else 126), box.top - 8, 80)
    painting.place("scenery/clock", box.left + (160 if board_is_left else 8), box.top - 8, 22)
