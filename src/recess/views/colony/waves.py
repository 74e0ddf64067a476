"""The bees that are still to come."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from recess.content.catalog import Content
from recess.state.colony import ColonyState, WaveState
from recess.text import counted
from recess.views.colony.layout import ColonyLayout, TunnelPlace
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import GOLD, MUTED, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_FAR_ZOOM = 0.6
_SIGN_HEIGHT = 58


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
) -> None:
    """Beside each tunnel's mouth, the next two arrivals there; zoomed far out, one, in larger figures.

    Over a place, the next that drop into it.
    """
    pointer = camera.board_point(ui.pointer)
    far = camera.zoom < _FAR_ZOOM
    for at, waves in coming.items():
        arrivals = [list(together) for _, together in groupby(waves[:40], key=lambda wave: wave["turn"])]
        is_at_the_mouth = at.place == layout.length - 1
        boxes = _sign_boxes(layout, at.tunnel, far) if is_at_the_mouth else [_roof_box(layout, at)]
        for box, arrival in zip(boxes, arrivals, strict=False):
            if is_at_the_mouth:
                _paint_sign(ui.canvas, content, arrival, state["turn"], box, far)
            else:
                _paint_roof_sign(ui.canvas, content, arrival, state["turn"], box)
            if pointer and box.holds(*pointer):
                title = "Coming down this tunnel" if is_at_the_mouth else "Dropping in here"
                ui.tip(camera.box_on_screen(box), title, wave_sentences(content, waves, state))


def _roof_box(layout: ColonyLayout, at: TunnelPlace) -> Box:
    place = layout.box(at)
    return Box.around(place.x, place.top - 4, 104, 28)


def _paint_roof_sign(canvas: Canvas, content: Content, arrival: list[WaveState], turn: int, box: Box) -> None:
    wait = turns_until(arrival[0], turn)
    is_next = wait == 1
    canvas.icon("down", box.x, box.bottom + 5, 20, opacity=1 if is_next else 0.6)
    canvas.panel(box, WELL, rim=GOLD if is_next else WELL, corner=10)
    canvas.picture(portrait(content, "bee", arrival[0]["kind"]), box.left + 17, box.y, 26)
    canvas.text(str(sum(wave["count"] for wave in arrival)), box.left + 42, box.y, 17, GOLD, room=22)
    canvas.text("next" if is_next else f"in {wait}", box.right - 27, box.y, 14, GOLD if is_next else MUTED, room=42)


def _sign_boxes(layout: ColonyLayout, tunnel: int, far: bool) -> list[Box]:
    first = Box(layout.mouth_x + 42, layout.floor(tunnel) - 108, 72, _SIGN_HEIGHT)
    if far:
        return [Box(first.right - 140, first.top - 10, 140, 130)]
    return [first, Box(first.left, first.bottom + 4, first.width, first.height)]


def _paint_sign(canvas: Canvas, content: Content, arrival: list[WaveState], turn: int, box: Box, far: bool) -> None:
    unit = box.height / _SIGN_HEIGHT
    wait = turns_until(arrival[0], turn)
    is_next = wait == 1
    count = sum(wave["count"] for wave in arrival)
    y = box.top + 21 * unit
    canvas.panel(box, WELL, rim=GOLD if is_next else WELL, corner=10)
    canvas.picture(portrait(content, "bee", arrival[0]["kind"]), box.left + 20 * unit, y, 34 * unit)
    canvas.text(str(count), box.right - 15 * unit, y, 20 * unit, GOLD, room=26 * unit)
    when = "next" if is_next else f"in {wait}"
    size = 42 if far else 14
    canvas.text(when, box.x, box.bottom - 13 * unit, size, GOLD if is_next else MUTED, room=box.width - 8)
