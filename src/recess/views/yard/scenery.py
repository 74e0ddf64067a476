"""The painting behind a yard of any size and shape. Only its obstacles cannot be walked on."""

from collections.abc import Sequence

from recess.content.definitions.grounds import DIRECTIONS, DOOR, OUTSIDE, SCHOOL
from recess.engine.rng import Rng
from recess.game import Json
from recess.views.kit.geometry import Box
from recess.views.kit.painting import Painting
from recess.views.kit.palette import INK
from recess.views.yard.layout import TALL, WIDE, box_of, centre, lawn
from recess.views.yard.obstacles import paint_beat, paint_obstacles, paint_waste

_MOST_TUFTS = 2500
# Name, where on the lawn (as shares of its width and height), and width.
_PLAYGROUND = (
    ("hopscotch", 0.6, 0.12, 280),
    ("leaves", 0.87, 0.09, 200),
    ("sandpit", 0.18, 0.8, 230),
    ("pond", 0.47, 0.73, 100),
    ("court", 0.78, 0.78, 300),
)


def yard_scenery(ground: Sequence[str], teacher: Json, view: Box) -> str:
    painting, rng, grass = Painting(view), Rng(2), lawn(ground)
    painting.rect(view, "#4f7050")
    painting.rect(grass, "#8aab70")
    _grass(painting, grass, rng)
    inside = [(row, col) for row, cells in enumerate(ground) for col, cell in enumerate(cells) if cell in SCHOOL + DOOR]
    door = next(box_of(row, col) for row, col in inside if ground[row][col] == DOOR)
    features = [(row, col) for row, cells in enumerate(ground) for col, cell in enumerate(cells) if cell != OUTSIDE]
    if features == inside and grass.right - door.x > 300 and grass.bottom - door.y > 250:
        _worn_path(painting, door, grass)
    _playground(painting, grass, [box_of(*cell) for cell in features])
    paint_waste(painting, ground, rng)
    paint_beat(painting, teacher["beat"])
    columns = "".join(f"M{grass.left + WIDE * col} {grass.top}v{grass.height}" for col in range(len(ground[0]) + 1))
    rows = "".join(f"M{grass.left} {grass.top + TALL * row}h{grass.width}" for row in range(len(ground) + 1))
    painting.stroke(columns + rows, INK, 1, opacity=0.09)
    _fence(painting, grass)
    _school(painting, ground, inside, teacher["home"][1])
    if teacher["beat"]:
        painting.place("scenery/desk", *centre(*teacher["home"]), 40)
    paint_obstacles(painting, ground)
    for x, y in ((view.right - 170, view.top - 12), (view.right - 10, view.top), (view.left, view.bottom + 8)):
        painting.place("scenery/bush", x, y, 160)
    painting.vignette()
    return painting.svg()


def _grass(painting: Painting, grass: Box, rng: Rng) -> None:
    for tuft in range(min(_MOST_TUFTS, int(grass.width * grass.height / 4200))):
        x, y = grass.left + rng.between(10, int(grass.width) - 10), grass.top + rng.between(10, int(grass.height) - 6)
        if tuft % 5 == 0 and grass.grown(-50).holds(x, y):
            painting.ellipse(x, y, rng.between(26, 48), rng.between(14, 24), rng.pick(("#93b378", "#83a36b")), 0.7)
        elif tuft % 4 == 0:
            painting.ellipse(x, y, 2.4, 2.4, "#e6e6c0", 0.7)
        else:
            painting.stroke(f"M{x - 4} {y}l-2 -5M{x} {y}v-8M{x + 4} {y}l2 -5", "#6e905d", 2)


def _worn_path(painting: Painting, door: Box, grass: Box) -> None:
    across, down = (grass.left + 0.72 * grass.width - door.x) / 2, (grass.top + 0.72 * grass.height - door.y) / 2
    bends = f"M{door.x} {door.y}c0 {down * 0.7} {across * 0.5} {down * 0.8} {across} {down}"
    bends += f"s{across * 0.7} {down * 0.5} {across} {down}"
    painting.stroke(bends, "#9aa574", 46)
    painting.stroke(bends, "#b9ab84", 36)


def _playground(painting: Painting, grass: Box, school: list[Box]) -> None:
    scale = min(1.6, grass.width / 840, grass.height / 660)
    for name, across, down, width in _PLAYGROUND if scale > 0.7 else ():
        box = Box.around(
            grass.left + across * grass.width, grass.top + down * grass.height, width * scale, width * scale * 0.7
        )
        if not any(box.grown(20).holds(cell.x, cell.y) for cell in school):
            painting.place(f"scenery/{name}", box.x, box.y, box.width)


def _fence(painting: Painting, grass: Box) -> None:
    around = grass.grown(11)
    painting.stroke(f"M{around.left} {around.top}H{around.right}V{around.bottom}H{around.left}Z", "#b79c78", 4, inked=3)
    for y in range(int(grass.top) + 6, int(grass.bottom) - 10, TALL):
        for side in (around.left, around.right):
            painting.path(f"M{side - 5} {y}h10v17h-10z", "#d9c39c", INK, 2)
    for x in range(int(around.left) - 5, int(around.right), WIDE // 2):
        for foot in (grass.top - 2, grass.bottom + 21):
            painting.path(f"M{x} {foot}v-16l5 -6l5 6v16z", "#d9c39c", INK, 2)


def _school(painting: Painting, ground: Sequence[str], inside: list[tuple[int, int]], teacher_col: int) -> None:
    """Seen with its roof off: a floor, and a wall along every edge that cannot be crossed."""

    def ground_at(row: int, col: int) -> str:
        return ground[row][col] if 0 <= row < len(ground) and 0 <= col < len(ground[0]) else ""

    walls = []
    for row, col in inside:
        box = box_of(row, col)
        painting.rect(box.grown(0.5), "#dcb98a" if (row + col) % 2 else "#d2ab7a")
        sides = {"north": f"M{box.left} {box.top}h{WIDE}", "south": f"M{box.left} {box.bottom}h{WIDE}"}
        sides |= {"west": f"M{box.left} {box.top}v{TALL}", "east": f"M{box.right} {box.top}v{TALL}"}
        for side, (down, right) in DIRECTIONS.items():
            beyond = ground_at(row + down, col + right)
            if not beyond or (beyond not in SCHOOL + DOOR and ground[row][col] == SCHOOL):
                walls.append(sides[side])
    painting.stroke("".join(walls), "#b85a48", 7, inked=2.5)
    for row, col in inside:
        if ground[row][col] == ground_at(row + 1, col + 1) == SCHOOL and row % 2 and col % 2 == 0:
            painting.place("scenery/desk", box_of(row, col).right, box_of(row, col).bottom, 30, opacity=0.45)
    row, col = inside[0]
    if all(ground_at(row, col + right) == SCHOOL for right in range(4)):
        # The board hangs at the end of the wall that the teacher's head is not in front of.
        corner, (board, clock) = box_of(row, col), (46, 160) if teacher_col > col + 1 else (126, 8)
        painting.place("scenery/chalkboard", corner.left + board, corner.top - 8, 80)
        painting.place("scenery/clock", corner.left + clock, corner.top - 8, 22)
    for row, col in inside:
        if ground[row][col] == DOOR:
            box = box_of(row, col)
            painting.ellipse(box.x, box.y + 4, 40, 30, "#ffe9a0", 0.3)
            painting.place("scenery/door", box.x + 5, box.y - 8, 58)
