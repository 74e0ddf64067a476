"""The painting behind a yard of any size and shape. Only its obstacles cannot be walked on."""

from collections.abc import Sequence
from typing import NamedTuple

from recess.content.definitions.yard_ground import DOOR, OUTSIDE, SCHOOL
from recess.engine.rng import Rng
from recess.state.yard import TeacherState
from recess.views.kit.geometry import Box
from recess.views.kit.painting import Painting
from recess.views.kit.palette import INK
from recess.views.yard.layout import CELL_HEIGHT, CELL_WIDTH, box_of, cells_with, centre, lawn
from recess.views.yard.obstacles import paint_beat, paint_obstacles, paint_waste
from recess.views.yard.school import paint_school


class _Fixture(NamedTuple):
    """Where it stands is in shares of the lawn's width and height."""

    name: str
    across: float
    down: float
    width: int


_PLAYGROUND = (
    _Fixture("hopscotch", 0.6, 0.12, 280),
    _Fixture("leaves", 0.87, 0.09, 200),
    _Fixture("sandpit", 0.18, 0.8, 230),
    _Fixture("pond", 0.47, 0.73, 100),
    _Fixture("court", 0.78, 0.78, 300),
)
_MOST_TUFTS = 2500


def yard_scenery(ground: Sequence[str], teacher: TeacherState, view: Box, backdrop: bytes | None) -> str:
    """A mod's backdrop takes the place of all that the rules know nothing of."""
    painting = Painting(view)
    rng = Rng(2)
    grass = lawn(ground)
    if backdrop:
        painting.cover(backdrop)
    else:
        _schoolground(painting, ground, grass, rng)
    paint_waste(painting, ground, rng)
    paint_beat(painting, teacher["beat"])
    _grid(painting, grass, len(ground), len(ground[0]))
    _fence(painting, grass)
    home_row, home_col = teacher["home"]
    paint_school(painting, ground, home_col)
    if teacher["beat"]:
        painting.place("scenery/desk", *centre(home_row, home_col), 40)
    paint_obstacles(painting, ground)
    if not backdrop:
        for x, y in ((view.right - 170, view.top - 12), (view.right - 10, view.top), (view.left, view.bottom + 8)):
            painting.place("scenery/bush", x, y, 160)
        painting.vignette()
    return painting.svg()


def _schoolground(painting: Painting, ground: Sequence[str], grass: Box, rng: Rng) -> None:
    painting.rect(painting.view, "#4f7050")
    painting.rect(grass, "#8aab70")
    _grass(painting, grass, rng)
    door = box_of(*cells_with(DOOR, ground)[0])
    not_grass = [(row, col) for row, line in enumerate(ground) for col, letter in enumerate(line) if letter != OUTSIDE]
    has_only_a_school = not_grass == cells_with(SCHOOL + DOOR, ground)
    if has_only_a_school and grass.right - door.x > 300 and grass.bottom - door.y > 250:
        _worn_path(painting, door, grass)
    _playground(painting, grass, [box_of(*cell) for cell in not_grass])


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
    across = (grass.left + 0.72 * grass.width - door.x) / 2
    down = (grass.top + 0.72 * grass.height - door.y) / 2
    bends = f"M{door.x} {door.y}c0 {down * 0.7} {across * 0.5} {down * 0.8} {across} {down}"
    bends += f"s{across * 0.7} {down * 0.5} {across} {down}"
    painting.stroke(bends, "#9aa574", 46)
    painting.stroke(bends, "#b9ab84", 36)


def _playground(painting: Painting, grass: Box, taken: list[Box]) -> None:
    scale = min(1.6, grass.width / 840, grass.height / 660)
    if scale <= 0.7:
        return
    for name, across, down, width in _PLAYGROUND:
        x, y = grass.left + across * grass.width, grass.top + down * grass.height
        box = Box.around(x, y, width * scale, width * scale * 0.7)
        if not any(box.grown(20).holds(cell.x, cell.y) for cell in taken):
            painting.place(f"scenery/{name}", box.x, box.y, box.width)


def _grid(painting: Painting, grass: Box, rows: int, columns: int) -> None:
    down = "".join(f"M{grass.left + CELL_WIDTH * col} {grass.top}v{grass.height}" for col in range(columns + 1))
    across = "".join(f"M{grass.left} {grass.top + CELL_HEIGHT * row}h{grass.width}" for row in range(rows + 1))
    painting.stroke(down + across, INK, 1, opacity=0.09)


def _fence(painting: Painting, grass: Box) -> None:
    around = grass.grown(11)
    painting.stroke(f"M{around.left} {around.top}H{around.right}V{around.bottom}H{around.left}Z", "#b79c78", 4, inked=3)
    for y in range(int(grass.top) + 6, int(grass.bottom) - 10, CELL_HEIGHT):
        for side in (around.left, around.right):
            painting.path(f"M{side - 5} {y}h10v17h-10z", "#d9c39c", INK, 2)
    for x in range(int(around.left) - 5, int(around.right), CELL_WIDTH // 2):
        for foot in (grass.top - 2, grass.bottom + 21):
            painting.path(f"M{x} {foot}v-16l5 -6l5 6v16z", "#d9c39c", INK, 2)
