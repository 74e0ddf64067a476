"""All that is in the yard itself, from the ground up."""

from dataclasses import dataclass

from recess.content.catalog import Content
from recess.state.yard import YardState
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import rising_text
from recess.views.kit.palette import GOLD
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui
from recess.views.yard import field, markings, minefield
from recess.views.yard.guide import TrashGuide
from recess.views.yard.layout import Cell

_WALK_COLOR = "#7ff0dc"


@dataclass(frozen=True, kw_only=True)
class YardOverlay:
    walk: list[Cell]
    """The route that is being walked, or that a click would start."""
    is_late: bool
    """After that walk, the desk could not be reached before the bell."""
    hinted: list[Cell]
    lit: Cell | None


def paint_board(
    ui: Ui,
    timeline: Timeline,
    camera: BoardCamera,
    content: Content,
    guide: TrashGuide,
    state: YardState,
    overlay: YardOverlay,
) -> None:
    canvas = ui.canvas
    markings.paint_desk(canvas, state)
    markings.paint_watched(canvas, state["teacher"])
    if state["minefield"]:
        minefield.paint_trodden_ground(canvas, state["minefield"], state["ground"])
    markings.paint_headings(canvas, state["classmates"])
    if overlay.lit:
        markings.paint_light(canvas, overlay.lit)
    if overlay.walk:
        markings.paint_route(canvas, overlay.walk, _WALK_COLOR)
    if overlay.hinted:
        markings.paint_route(canvas, overlay.hinted, GOLD)
    if state["minefield"]:
        minefield.paint_clues(canvas, state["minefield"])
    field.paint_field(canvas, timeline, content, guide, state, camera.view)
    minefield.paint_covered_clues(canvas, state)
    if overlay.hinted:
        markings.paint_arrow(canvas, overlay.hinted[-1])
    if overlay.walk:
        markings.paint_step_count(canvas, overlay.walk[-1], len(overlay.walk) - 1, late=overlay.is_late)
    rising_text(canvas, timeline)
    field.paint_speech(canvas, timeline, state, camera.view, 15 * ui.text_scale / camera.zoom)
