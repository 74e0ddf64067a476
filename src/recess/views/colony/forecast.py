"""Showing what ending the turn would do."""

from collections.abc import Iterable, Mapping

from arcade.math import clamp

from recess.bots.colony.forecast import Forecast
from recess.content.catalog import Content
from recess.text import counted
from recess.views.colony.actors import Actor
from recess.views.colony.intents import SIGN_HEIGHT, paint_intents
from recess.views.colony.layout import ColonyLayout
from recess.views.colony.poses import Pose
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import edge_sign
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, ORANGE, WELL, WHITE
from recess.views.kit.svg import oval, part

_SMALLEST_SIGN = 0.6
"""Of its usual size on the screen, however far the board is zoomed out."""
_HIGHEST_SIGN = 126
"""Above the floor. Any higher, and it would cover the armor of an ant in the tunnel above."""


def paint_forecast(
    canvas: Canvas,
    content: Content,
    layout: ColonyLayout,
    camera: BoardCamera,
    actors: Iterable[Actor],
    forecast: Forecast,
) -> None:
    """On each insect, the worst that could become of it, and over a bee what it will do. A crowd has one sign."""
    scale = round(max(1, _SMALLEST_SIGN / camera.zoom), 1)  # An enlarged sign has room for one deed.
    for actor in actors:
        pose = actor.end
        if actor.gone or pose.rank or not camera.view.holds(pose.x, pose.y):
            continue
        paint_fate(canvas, forecast, actor.id, pose, camera.zoom)
        if pose.flies:
            place = actor.insect["place"]
            intents = forecast.crowds[actor.insect["tunnel"], place]
            x = layout.x(place) + 16  # Evenly spaced, so that neighbours' signs never meet.
            y = max(pose.y - pose.size * 0.4 - SIGN_HEIGHT * scale / 2, pose.floor - _HIGHEST_SIGN)
            paint_intents(canvas, content, intents if scale == 1 else intents[:1], x, y, scale)


def paint_fate(canvas: Canvas, forecast: Forecast, id: int, pose: Pose, zoom: float = 1) -> None:
    if id in forecast.dies:
        _paint_mark(canvas, pose, "skull", forecast.dies[id], zoom)
    elif id in forecast.hurt:
        _paint_mark(canvas, pose, "leaf" if pose.flies else "stinger", forecast.hurt[id], zoom)


def warning_of(forecast: Forecast | None) -> str | None:
    if forecast and forecast.loses:
        return f"Ending this turn {'will' if forecast.loses == 1 else 'may'} lose the game!"
    if forecast and forecast.costs_a_heart:
        taken = forecast.hearts_lost
        cost = f"will cost {counted(taken, 'heart')}" if taken else "may cost a heart"
        return f"Ending this turn {cost}!"
    return None


def paint_warning(
    canvas: Canvas, camera: BoardCamera, actors: Mapping[int, Actor], forecast: Forecast, warning: str
) -> None:
    """With a sign at the edge of the view for a culprit who is out of it."""
    box = Box.around(camera.area.x, camera.area.top + 25, 470, 42)
    canvas.panel(box, CRIMSON if forecast.loses else ORANGE, raised=True)
    canvas.icon("warning", box.left + 28, box.y - 1, 32)
    canvas.text(warning, box.x + 18, box.y - 2, 21, WHITE, room=box.width - 60, outline=True)
    for id in forecast.breaches:
        if culprit := actors.get(id):
            edge_sign(canvas, camera, part("icons/warning"), (culprit.end.x, culprit.end.y))


def _paint_mark(canvas: Canvas, pose: Pose, icon: str, likelihood: float, zoom: float) -> None:
    """On the abdomen, where it cannot be taken for a neighbour's. A question mark means that it depends on luck."""
    if pose.flies:
        x, y = pose.x + pose.size * 0.24, pose.y + pose.size * 0.06
    else:
        x, y = pose.x - pose.size * 0.28, pose.y + pose.size * 0.2
    size = round(max(clamp(pose.size * 0.42, 22, 30), 15 / zoom))
    canvas.picture(oval(WELL, 1, CREAM if pose.flies else CORAL, 1), x, y, size)
    canvas.icon(icon, x, y, size * 0.68)
    if likelihood < 1:
        canvas.text("?", x + size * 0.44, y - size * 0.3, size * 0.6, GOLD, outline=True)
