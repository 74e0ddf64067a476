"""The bees that are still to come."""

from collections import defaultdict
from collections.abc import Mapping
from itertools import groupby

from recess.content.catalog import Content
from recess.state.colony import WaveState
from recess.text import counted
from recess.views.colony.layout import ColonyLayout
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import GOLD, MUTED, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_FAR_ZOOM = 0.6
_SIGN_HEIGHT = 58


def by_tunnel(waves: list[WaveState]) -> dict[int, list[WaveState]]:
    tunnels = defaultdict(list)
    for wave in waves:
        tunnels[wave["tunnel"]].append(wave)
    return dict(tunnels)


def wave_sentences(content: Content, waves: list[WaveState], turn: int) -> list[str]:
    return [
        f"In {counted(turns_until(wave, turn), 'turn')}: "
        f"{wave['count']} x {content.bees[wave['kind']].name}, armor {wave['armor']}"
        for wave in waves[:10]
    ]


def turns_until(wave: WaveState, turn: int) -> int:
    """How many must be ended, with the one at whose end it comes."""
    return wave["turn"] - turn + 1


def paint_waves(
    ui: Ui,
    content: Content,
    layout: ColonyLayout,
    camera: BoardCamera,
    coming: Mapping[int, list[WaveState]],
    turn: int,
) -> None:
    """Beside each tunnel's mouth, the next two arrivals there; zoomed far out, one, in larger figures."""
    pointer = camera.board_point(ui.pointer)
    far = camera.zoom < _FAR_ZOOM
    for tunnel, waves in coming.items():
        arrivals = [list(together) for _, together in groupby(waves[:40], key=lambda wave: wave["turn"])]
        for box, arrival in zip(_sign_boxes(layout, tunnel, far), arrivals, strict=False):
            _paint_sign(ui.canvas, content, arrival, turn, box, far)
            if pointer and box.holds(*pointer):
                ui.tip(camera.box_on_screen(box), "Coming down this tunnel", wave_sentences(content, waves, turn))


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
