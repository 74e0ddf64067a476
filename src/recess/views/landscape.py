"""The ground of a campaign's map."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from recess.engine.rng import Rng
from recess.views.kit.painting import Painting

_COLUMNS = 9
_ROWS = 5


class Landscape(NamedTuple):
    paint: Callable[[Painting], None]
    trail_edge: str
    trail_middle: str


def paint_scattered(painting: Painting, ground: str, widths: Mapping[str, int]) -> None:
    """Pieces of scenery, given by name, on a plain ground and between the rows of the trail."""
    rng = Rng(4)
    painting.rect(painting.view, ground)
    for row in range(_ROWS):
        for column in range(_COLUMNS):
            name = rng.pick(list(widths))
            x = 20 + 100 * column + rng.below(60)
            y = 96 + 128 * row + rng.below(16)
            painting.place(f"scenery/{name}", x, y, widths[name], opacity=0.55)
    painting.vignette()
