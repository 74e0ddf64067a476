"""The bees that are still to come."""

from collections import Counter, defaultdict
from collections.abc import Container, Mapping, Sequence
from itertools import groupby, islice
from typing import NamedTuple

from recess.content.catalog import Content
from recess.state.colony import ColonyState, WaveState
from recess.text import counted
from recess.views.colony.danger import danger
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import Box, Point
from recess.views.kit.paging import cut_short
from recess.views.kit.palette import CREAM, GOLD, MUTED, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_FAR_ZOOM = 0.6
_SIGN_WIDTH = 72
_ROW_HEIGHT = 32
_FOOT_HEIGHT = 26
_MOST_ROWS = 3
_HEIGHT_FOR_SIGNS = 160
"""Beside one tunnel."""
_MOST_WAVES_READ = 100


class Kind(NamedTuple):
    id: str
    bees: int


def kinds_in(content: Content, waves: Sequence[WaveState]) -> list[Kind]:
    """The most dangerous first."""
    counts = Counter[str]()
    for wave in sorted(waves, key=lambda wave: -danger(content, wave["kind"], wave["armor"])):
        counts[wave["kind"]] += wave["count"]
    return [Kind(*each) for each in counts.items()]


def paint_kinds(
    canvas: Canvas, content: Content, kinds: list[Kind], box: Box, most: int, size: float, *, stacked: bool = False
) -> None:
    """Each with its number. If there are too many kinds, the last cell counts the other bees, without a picture."""
    shown, rest = cut_short(kinds, most)
    cells = min(len(kinds), most)
    columns, rows = (1, cells) if stacked else (cells, 1)
    for index, kind in enumerate(shown):
        cell = box.cell(index, columns, rows, gap=0)
        picture = min(cell.height + 2, cell.width * 0.68)
        room = min(cell.width - picture + 4, width_of(str(kind.bees), size) + 2)
        left = cell.x - (picture + room) / 2
        canvas.picture(portrait(content, "bee", kind.id), left + picture / 2, cell.y, picture)
        canvas.text(str(kind.bees), left + picture, cell.y, size, GOLD, align="left", room=room)
    if others := sum(kind.bees for kind in rest):
        cell = box.cell(len(shown), columns, rows, gap=0)
        canvas.text(f"+{others}", cell.x, cell.y, size, CREAM, room=cell.width)


def by_entrance(waves: list[WaveState]) -> dict[TunnelPlace, list[WaveState]]:
    entrances = defaultdict(list)
    for wave in waves:
        entrances[TunnelPlace(wave["tunnel"], wave["place"])].append(wave)
    return dict(entrances)


def wave_sentences(content: Content, waves: list[WaveState], state: ColonyState) -> list[str]:
    sentences = []
    for wave in waves[:10]:
        bees = f"{wave['count']} x {content.bees[wave['kind']].name}, armor {wave['armor']}"
        if wave["place"] < len(state["map"][0]) - 1:
            bees += f", through the roof {counted(wave['place'] + 1, 'place')} from the queen"
        sentences.append(f"In {counted(turns_until(wave, state['turn']), 'turn')}: {bees}")
    return sentences


def turns_until(wave: WaveState, turn: int) -> int:
    """How many must be ended, with the one at whose end it comes."""
    return wave["turn"] - turn + 1


def paint_waves(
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
            box = _paint_roof_sign(
                ui.canvas, content, arrivals[0], layout.box(at), _roof_sign_y(layout, at, ants, bees)
            )
        else:
            title = "Coming down this tunnel"
            corner = (layout.mouth_x + 42 + _SIGN_WIDTH, layout.floor(at.tunnel) - 118)
            paint = _paint_far_sign if camera.zoom < _FAR_ZOOM else _paint_signs
            box = paint(ui.canvas, content, arrivals, corner)
        if pointer and box.holds(*pointer):
            ui.tip(camera.box_on_screen(box), title, wave_sentences(content, waves, state))


class _Arrival(NamedTuple):
    kinds: list[Kind]
    when: str
    is_next: bool


def _arrival(content: Content, waves: list[WaveState], turn: int) -> _Arrival:
    wait = turns_until(waves[0], turn)
    return _Arrival(kinds_in(content, waves), "next" if wait == 1 else f"in {wait}", wait == 1)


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
