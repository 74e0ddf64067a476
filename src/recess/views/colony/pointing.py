"""What pointing at a place brings up, the longer it lasts: its frame, its crowd spread out, and its tip."""

from dataclasses import dataclass

from recess.bots.colony.forecast import Forecast
from recess.content.catalog import Content
from recess.content.definitions.terrain import Ground
from recess.state.colony import InsectState
from recess.views.colony.actors import Actor
from recess.views.colony.place_tip import place_sentences, place_title
from recess.views.colony.spread import Spread
from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import Box
from recess.views.kit.palette import WHITE
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

_SPREAD_AFTER_SECONDS = 0.15
_SPREADING_SECONDS = 0.15
_TIP_AFTER_SECONDS = 0.5


@dataclass(frozen=True, kw_only=True)
class PointedPlace:
    box: Box
    """On the board."""
    ants: list[InsectState]
    bees: list[Actor]
    ground: Ground | None
    """None if it is bare."""
    seconds: float
    """For how long, with no move in between."""


def paint_pointed_place(
    ui: Ui, content: Content, timeline: Timeline, camera: BoardCamera, place: PointedPlace, forecast: Forecast | None
) -> None:
    box = camera.box_on_screen(place.box)
    ui.canvas.panel(box, "none", rim=WHITE, corner=16 * camera.zoom)
    crowd = sorted(place.bees, key=lambda bee: bee.end.rank)
    opened = min(1, (place.seconds - _SPREAD_AFTER_SECONDS) / _SPREADING_SECONDS)
    taken = box.grown(8)
    if len(crowd) > 1 and opened > 0 and timeline.over:
        spread = Spread(camera, box, crowd, forecast)
        spread.paint(ui, content, timeline, opened)
        taken = taken.joined(spread.box)
    if place.seconds > _TIP_AFTER_SECONDS and (place.ants or crowd or place.ground):
        bees = [bee.insect for bee in crowd]
        title = place_title(content, place.ants, bees, place.ground)
        ui.tip(taken, title, place_sentences(content, place.ants, bees, place.ground, forecast))
