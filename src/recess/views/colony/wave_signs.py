"""The signs on the board that say which bees come in where, and when."""

from collections.abc import Container, Mapping
from itertools import groupby, islice
from typing import NamedTuple

from recess.content.catalog import Content
from recess.state.colony import ColonyState, WaveState
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.colony.waves import BeeCount, kinds_in, paint_kinds, turns_until, wait_words, wave_sentences
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import GOLD, MUTED, WELL
from recess.views.kit.ui import Ui

_FAR_ZOOM = 0.6
_SIGN_WIDTH = 72
_ROW_HEIGHT = 32
_FOOT_HEIGHT = 26
_MOST_ROWS = 3
_HEIGHT_FOR_SIGNS = 160
"""Beside one tunnel."""
_MOST_WAVES_READ = 100


class _Arrival(NamedTuple):
    kinds: list[BeeCount]
    when: str
    is_next: bool


def paint_wave_signs(
    ui: Ui,
    content: Content,
    layout: ColonyLayout,
    camera: BoardCamera,
    coming: Mapping[TunnelPlace, list[WaveState]],
    state: ColonyState,
    ants: Container[TunnelPlace],
    bees: Container[TunnelPlace],
) -> None:
    """Beside each tunnel's mouth, the next two arrivals there; zoomed far out, one, in larger figures.

    Over a place, the next that drop into it. Where bees are already, that sign gives way to theirs.
    """
    pointer = camera.board_point(ui.pointer)
    near = camera.view.grown(_HEIGHT_FOR_SIGNS)
    for at, waves in coming.items():
        if not near.top < layout.floor(at.tunnel) < near.bottom:
            continue
        by_turn = groupby(waves[:_MOST_WAVES_READ], key=lambda wave: wave["turn"])
        arrivals = [_arrival(content, list(together), state["turn"]) for _, together in islice(by_turn, 2)]
        if at.place < layout.length - 1:
            title = "Dropping in here"
            y = _roof_sign_y(layout, at, ants, bees)
            box = _paint_roof_sign(ui.canvas, content, arrivals[0], layout.box(at), y)
        else:
            title = "Coming down this tunnel"
            corner = (layout.mouth_x + 42 + _SIGN_WIDTH, layout.floor(at.tunnel) - 118)
            paint = _paint_far_sign if camera.zoom < _FAR_ZOOM else _paint_signs
            box = paint(ui.canvas, content, arrivals, corner)
        if pointer and box.holds(*pointer):
            ui.tip(camera.box_on_screen(box), title, wave_sentences(content, waves, state))


def _arrival(content: Content, waves: list[WaveState], turn: int) -> _Arrival:
    wait = turns_until(waves[0], turn)
    return _Arrival(kinds_in(content, waves), wait_words(wait), wait == 1)


def _roof_sign_y(
    layout: ColonyLayout, at: TunnelPlace, ants: Container[TunnelPlace], bees: Container[TunnelPlace]
) -> float:
    if at not in bees:
        return layout.box(at).top - 4
    return layout.floor(at.tunnel) + (-6 if at in ants else 13)


def _paint_roof_sign(canvas: Canvas, content: Content, arrival: _Arrival, place: Box, y: float) -> Box:
    box = Box.around(place.x, y, 112, 28)
    if y < place.top:
        canvas.icon("down", box.x, box.bottom + 5, 20, opacity=1 if arrival.is_next else 0.6)
    _paint_plate(canvas, arrival, box, (box.right - 22, box.y), 13, room=32)
    paint_kinds(canvas, content, arrival.kinds, Box(box.left + 3, box.top + 2, 68, 24), 2, 15)
    return box


def _paint_signs(canvas: Canvas, content: Content, arrivals: list[_Arrival], top_right: Point) -> Box:
    """One under the other, as far as there is room. Returns the box of them all."""
    right, first_top = top_right
    top = first_top
    for arrival in arrivals:
        most = min(_MOST_ROWS, int((first_top + _HEIGHT_FOR_SIGNS - top - _FOOT_HEIGHT) / _ROW_HEIGHT))
        if most < min(len(arrival.kinds), 2):
            break
        rows = Box(right - _SIGN_WIDTH, top + 4, _SIGN_WIDTH, _ROW_HEIGHT * min(len(arrival.kinds), most))
        box = rows._replace(top=top, height=rows.height + _FOOT_HEIGHT)
        _paint_plate(canvas, arrival, box, (box.x, box.bottom - 13), 14, room=box.width - 8)
        paint_kinds(canvas, content, arrival.kinds, rows, most, 20, stacked=True)
        top = box.bottom + 4
    return Box(right - _SIGN_WIDTH, first_top, _SIGN_WIDTH, top - first_top)


def _paint_far_sign(canvas: Canvas, content: Content, arrivals: list[_Arrival], top_right: Point) -> Box:
    right, top = top_right
    arrival = arrivals[0]
    width = 140 if len(arrival.kinds) == 1 else 210
    box = Box(right - width, top, width, 130)
    _paint_plate(canvas, arrival, box, (box.x, box.bottom - 29), 42, room=box.width - 8)
    paint_kinds(canvas, content, arrival.kinds, Box(box.left + 4, top + 8, width - 8, 72), 2, 44)
    return box


def _paint_plate(canvas: Canvas, arrival: _Arrival, box: Box, when_at: Point, size: float, room: float) -> None:
    canvas.panel(box, WELL, rim=GOLD if arrival.is_next else WELL, corner=10)
    canvas.text(arrival.when, *when_at, size, GOLD if arrival.is_next else MUTED, room=room)
