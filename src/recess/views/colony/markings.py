"""What lies on the floor, under the insects: the queen, free places, and the thing in the player's hand."""

from recess.content.catalog import Content
from recess.views.colony.layout import FIRST_PLACE, QUEEN_X, ColonyLayout, TunnelPlace
from recess.views.colony.reach import paint_reach, showcase
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import breathing
from recess.views.kit.geometry import Box
from recess.views.kit.portraits import portrait
from recess.views.kit.timeline import Timeline


def paint_queen_at_home(canvas: Canvas, timeline: Timeline, layout: ColonyLayout, picture: str) -> None:
    canvas.figure(picture, QUEEN_X, layout.chamber_floor, 116, scale=breathing(timeline, 0))


def paint_free_places(canvas: Canvas, layout: ColonyLayout, places: list[TunnelPlace]) -> None:
    for tunnel, place in places:
        canvas.icon("plus", layout.x(place), layout.floor(tunnel) - 2, 24, opacity=0.75)


def paint_held_ant(
    canvas: Canvas, content: Content, layout: ColonyLayout, view: Box, kind: str, at: TunnelPlace
) -> None:
    """With what it would reach from there."""
    paint_reach(canvas, layout, view, content.ants[kind].aims, "ant", at)
    canvas.figure(portrait(content, "ant", kind), layout.x(at.place), layout.floor(at.tunnel), 108, opacity=0.55)


def paint_reach_of_card(canvas: Canvas, content: Content, layout: ColonyLayout, view: Box, kind: str) -> None:
    """From the first place, it needs no ant to say where it is measured from."""
    aims = content.ants[kind].aims
    at = showcase(layout, aims)
    if at == FIRST_PLACE:
        paint_reach(canvas, layout, view, aims, "ant", at)
    else:
        paint_held_ant(canvas, content, layout, view, kind, at)


def paint_held_remover(canvas: Canvas, layout: ColonyLayout, at: TunnelPlace, *, allowed: bool) -> None:
    box = layout.box(at)
    canvas.icon("remover", box.left + 24, box.top + 24, 40, opacity=1 if allowed else 0.4)
