"""A crowd that is pointed at, spread out so that each of its bees can be read."""

import math
from collections import defaultdict
from collections.abc import Hashable, Sequence

from arcade.easing import ease_out
from arcade.math import clamp

from recess.bots.colony.forecast import Forecast
from recess.content.catalog import Content
from recess.views.colony.actors import Actor
from recess.views.colony.danger import danger
from recess.views.colony.forecast import paint_fate
from recess.views.colony.intents import paint_intents
from recess.views.colony.poses import Pose, bee_size
from recess.views.colony.signs import paint_signs
from recess.views.kit.camera import BoardCamera
from recess.views.kit.fonts import shared_size
from recess.views.kit.geometry import SCREEN, Box, between
from recess.views.kit.paging import cut_short
from recess.views.kit.palette import CREAM, GOLD, PANEL, WHITE
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

_CELL_WIDTH = 104
_CELL_HEIGHT = 146
_MOST_COLUMNS = 5
_MOST_CELLS = 10
_SMALLEST_BEE = 56
_LARGEST_BEE = 84
_TOOLBAR_HEIGHT = 48


class Spread:
    """It is on the screen and not on the board, so it is as large at any zoom."""

    def __init__(self, camera: BoardCamera, place: Box, crowd: Sequence[Actor], forecast: Forecast | None) -> None:
        """The crowd comes with its most dangerous bee first."""
        self._camera = camera
        self._forecast = forecast
        self._groups = [[bee] for bee in crowd] if len(crowd) <= _MOST_COLUMNS else _alike(crowd, forecast)
        cells = min(len(self._groups), _MOST_CELLS)
        self._columns = min(cells, _MOST_COLUMNS)
        self._rows = math.ceil(cells / _MOST_COLUMNS)
        self.box = _beside(camera, place, self._columns * _CELL_WIDTH + 16, self._rows * _CELL_HEIGHT + 10)

    def paint(self, ui: Ui, content: Content, timeline: Timeline, opened: float) -> None:
        """As `opened` goes from 0 to 1, the bees fly out of their place."""
        canvas = ui.canvas
        canvas.panel(self.box, PANEL, rim=WHITE, corner=16, opacity=opened)
        shown, rest = cut_short(self._groups, _MOST_CELLS)
        names = [_name(content, group) for group in shown]
        name_size = shared_size(names, 14 * ui.text_scale, _CELL_WIDTH - 4)
        sizes = [bee_size(danger(content, bee.insect["kind"], bee.insect["full_armor"])) for bee, *_ in shown]
        flown = 1 if timeline.reduced_motion else ease_out(opened)
        for index, ((bee, *_), name) in enumerate(zip(shown, names, strict=True)):
            cell = self._cell(index)
            size = round(clamp(sizes[index] * _LARGEST_BEE / max(sizes), _SMALLEST_BEE, sizes[index]))
            x, y = between(self._camera.to_screen(bee.end.x, bee.end.y), (cell.x + 4, cell.top + 72), flown)
            canvas.picture(bee.costume.picture, x, y, size, scale=(-1 if bee.costume.turned else 1, 1))
            if opened < 1:
                continue
            pose = Pose(x, y, size, cell.bottom, flies=True)
            paint_signs(canvas, content, timeline, bee, pose)
            canvas.text(name, cell.x, cell.bottom - 14, name_size, CREAM, room=_CELL_WIDTH - 4)
            if self._forecast:
                paint_fate(canvas, self._forecast, bee.id, pose)
                paint_intents(canvas, content, self._forecast.intents[bee.id], cell.x, cell.top + 20)
        if more := sum(map(len, rest)):
            canvas.text(f"+{more}", *self._cell(len(shown)).centre, 26, GOLD, room=_CELL_WIDTH, opacity=opened)

    def _cell(self, index: int) -> Box:
        return self.box.grown(-5).cell(index, self._columns, self._rows, gap=0)


def _alike(crowd: Sequence[Actor], forecast: Forecast | None) -> list[list[Actor]]:
    """Those who would be drawn the same share a cell."""
    groups = defaultdict[Hashable, list[Actor]](list)
    for bee in crowd:
        insect = bee.insect
        looks = (insect["kind"], insect["armor"], *insect["statuses"].items(), *insect["resting"].items())
        future = (forecast.intents[bee.id], forecast.dies.get(bee.id) == 1) if forecast else None
        groups[looks, future].append(bee)
    return list(groups.values())


def _name(content: Content, group: list[Actor]) -> str:
    name = content.bees[group[0].insect["kind"]].name
    return name if len(group) == 1 else f"{len(group)} x {name}"


def _beside(camera: BoardCamera, place: Box, width: float, height: float) -> Box:
    """Above the place or else below it, and toward the nearer edge, which leaves the other side to the tip."""
    left = place.right - width if place.x < SCREEN.x else place.left
    top = place.top - height - 4
    if top < camera.area.top + _TOOLBAR_HEIGHT:
        top = min(place.bottom + 12, SCREEN.height - height - 4)
    return Box(clamp(left, 4, SCREEN.width - width - 4), top, width, height)
