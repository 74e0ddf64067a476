"""What lies on the floor, under the insects: reach, free places, and the thing in the player's hand."""

from recess.content.definitions.insects import Insect
from recess.views.colony.layout import PLACE_WIDTH, ColonyLayout, TunnelPlace
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import breathing
from recess.views.kit.palette import LIME
from recess.views.kit.svg import oval
from recess.views.kit.timeline import Timeline


def paint_queen_at_home(canvas: Canvas, timeline: Timeline, layout: ColonyLayout, picture: str) -> None:
    canvas.figure(picture, 92, layout.chamber_floor, 116, scale=breathing(timeline, 0))


def paint_reach(canvas: Canvas, layout: ColonyLayout, insect: Insect, at: TunnelPlace) -> None:
    for reach in set(insect.reaches):
        first = max(0, at.place + min(reach))
        last = min(layout.length - 1, at.place + max(reach))
        if first <= last:
            box = layout.box(at._replace(place=first))._replace(width=PLACE_WIDTH * (last - first + 1))
            canvas.panel(box, LIME, rim="none", corner=16, opacity=0.14)
            canvas.panel(box, "none", rim=LIME, corner=16)
            for place in range(first, last + 1):
                canvas.picture(oval(LIME, 0.3, LIME), layout.x(place), layout.floor(at.tunnel), 88)


def paint_free_places(canvas: Canvas, layout: ColonyLayout, places: list[TunnelPlace]) -> None:
    for tunnel, place in places:
        canvas.icon("plus", layout.x(place), layout.floor(tunnel) - 2, 24, opacity=0.75)


def paint_held_ant(canvas: Canvas, layout: ColonyLayout, picture: str, at: TunnelPlace) -> None:
    canvas.figure(picture, layout.x(at.place), layout.floor(at.tunnel), 108, opacity=0.55)


def paint_held_remover(canvas: Canvas, layout: ColonyLayout, at: TunnelPlace, *, allowed: bool) -> None:
    box = layout.box(at)
    canvas.icon("remover", box.left + 24, box.top + 24, 40, opacity=1 if allowed else 0.4)
