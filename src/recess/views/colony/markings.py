"""Marks on the board that keep the player from guessing: reach, free places, waves and the forecast."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from arcade.math import clamp

from recess.bots.forecast import Forecast
from recess.content.definitions.things import Insect
from recess.views.colony.layout import PITCH, Cell, ColonyLayout
from recess.views.colony.words import wave_sentences
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import edge_sign
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, LIME, MUTED, WELL, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import oval, part
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.colony.screen import ColonyScreen


def paint_reach(canvas: Canvas, layout: ColonyLayout, insect: Insect, cell: Cell, ahead: int = 1) -> None:
    tunnel, place = cell
    for near, far in set(insect.reaches):
        ends = sorted((place + ahead * near, place + ahead * far))
        first, last = max(0, ends[0]), min(layout.length - 1, ends[1])
        if first <= last:
            box = layout.box((tunnel, first))._replace(width=PITCH * (last - first + 1))
            canvas.panel(box, LIME, rim="none", corner=16, opacity=0.14)
            canvas.panel(box, "none", rim=LIME, corner=16)
            for reached in range(first, last + 1):
                canvas.picture(oval(LIME, 0.3, LIME), layout.x(reached), layout.floor(tunnel), 88)


def paint_free_places(canvas: Canvas, layout: ColonyLayout, cells: list[Cell]) -> None:
    for tunnel, place in cells:
        canvas.icon("plus", layout.x(place), layout.floor(tunnel) - 2, 24, opacity=0.75)


def paint_waves(screen: ColonyScreen, ui: Ui) -> None:
    """Beside each tunnel's mouth, the next two waves that will use it; zoomed far out, one, in larger figures."""
    canvas, layout, pointer, far = (
        ui.canvas,
        screen.layout,
        screen.camera.board_point(ui.pointer),
        screen.camera.zoom < 0.6,
    )
    for tunnel, squads in screen.coming.items():
        waves = [list(wave) for _, wave in groupby(squads[:40], key=lambda squad: squad["turn"])]
        for index, wave in enumerate(waves[: 1 if far else 2]):
            box = Box(layout.mouth_x + 42, layout.floor(tunnel) - 108 + 62 * index, 72, 58)
            box = Box(box.right - 140, box.top - 10, 140, 130) if far else box
            ends, unit = wave[0]["turn"] - screen.state["turn"] + 1, box.height / 58
            canvas.panel(box, WELL, rim=GOLD if ends == 1 else WELL, corner=10)
            canvas.picture(
                portrait(screen.content, "bee", wave[0]["kind"]), box.left + 20 * unit, box.top + 21 * unit, 34 * unit
            )
            size = sum(squad["count"] for squad in wave)
            canvas.text(str(size), box.right - 15 * unit, box.top + 21 * unit, 20 * unit, GOLD, room=26 * unit)
            when, color = ("next", GOLD) if ends == 1 else (f"in {ends}", MUTED)
            canvas.text(when, box.x, box.bottom - 13 * unit, 42 if far else 14, color, room=box.width - 8)
            if pointer and box.holds(*pointer):
                ui.tip(screen.camera.box_on_screen(box), "Coming down this tunnel", wave_sentences(screen, squads))


def paint_forecast(screen: ColonyScreen, canvas: Canvas, forecast: Forecast) -> None:
    """A question mark means that it depends on luck."""
    for id in {*forecast.hurt, *forecast.dies, *forecast.breaches}:
        stand = screen.cast[id].end if id in screen.cast else None
        if stand and not stand.hidden and screen.camera.view.holds(stand.x, stand.y):
            hurt = "leaf" if stand.flies else "stinger"
            fates = (("warning", forecast.breaches), ("skull", forecast.dies), (hurt, forecast.hurt))
            icon, share = next((icon, shares[id]) for icon, shares in fates if id in shares)
            # On the abdomen, where it cannot be taken for a neighbour's.
            x, y = (
                stand.x + stand.size * (0.24 if stand.flies else -0.28),
                stand.y + stand.size * (0.06 if stand.flies else 0.2),
            )
            size = round(max(clamp(stand.size * 0.42, 22, 30), 15 / screen.camera.zoom))
            canvas.picture(oval(WELL, 1, CREAM if stand.flies else CORAL, 1), x, y, size)
            canvas.icon(icon, x, y, size * 0.68)
            if share < 1:
                canvas.text("?", x + size * 0.44, y - size * 0.3, size * 0.6, GOLD, outline=True)


def paint_warning(screen: ColonyScreen, canvas: Canvas, forecast: Forecast) -> None:
    """With a sign at the edge of the view for a culprit who is out of it."""
    area = screen.camera.area
    box = Box.around(area.x, area.top + 25, 470, 42)
    canvas.panel(box, CRIMSON, raised=True)
    canvas.icon("warning", box.left + 28, box.y - 1, 32)
    words = f"Ending this turn {'will' if forecast.loses == 1 else 'may'} lose the game!"
    canvas.text(words, box.x + 18, box.y - 2, 21, WHITE, outline=True)
    for stand in (screen.cast[id].end for id in forecast.breaches if id in screen.cast):
        edge_sign(canvas, screen.camera, part("icons/warning"), (stand.x, stand.y))
