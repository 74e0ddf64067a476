"""A classmate's pockets, and the finds on their way to them."""

import math
from collections.abc import Mapping

from arcade.math import clamp

from recess.state.yard import ClassmateState, ItemState
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import fade_out
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import CREAM, INK, SAND
from recess.views.kit.svg import document
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui
from recess.views.yard import tracks
from recess.views.yard.guide import TrashGuide
from recess.views.yard.worth import value_badge

MOST_POCKETS = 20
_A_FEW = 5
# How far along its tween a find is overhead, and how far along it has landed.
_OVERHEAD = 0.25
_LANDED = 0.75


def _pocket(cloth: str, seam: str) -> str:
    shape = f'<path d="M3 3H61V44Q46 55 32 55Q18 55 3 44Z" fill="{cloth}" stroke="{seam}" stroke-width="2.5"/>'
    stitches = f'<path d="M9 9H55" stroke="{CREAM}" stroke-width="1.5" stroke-dasharray="4 4"/>'
    return document(Box(0, 0, 64, 58), shape + stitches)


_FULL = _pocket("#7f9cc4", INK)
_EMPTY = _pocket(SAND, "#d4b584")


def paint_pockets(ui: Ui, guide: TrashGuide, timeline: Timeline, classmate: ClassmateState, area: Box) -> Point:
    """Returns where a find should fly to."""
    count = min(MOST_POCKETS, classmate["capacity"])
    if count == 0:
        return area.centre
    rows = 1 if area.height < 70 else 2
    columns = _A_FEW if count <= _A_FEW else max(10 // rows, math.ceil(count / rows))
    size = min(area.width / columns - 3, area.height / rows * 1.05, 64)
    boxes = [area.cell(index, columns, rows, gap=0) for index in range(count)]
    items = classmate["pockets"][-count:]
    tallied = timeline.motion(tracks.TALLY, classmate["id"]) * len(classmate["pockets"])
    pocket, progress = _latest_find(timeline, classmate["id"])
    filling = len(items) - 1 if pocket is None else max(0, pocket - (len(classmate["pockets"]) - len(items)))
    for index, box in enumerate(boxes):
        flown = progress if index == filling else 1
        bulge = 1 + 0.2 * hump(clamp(tallied - index, 0, 1))
        if not timeline.reduced_motion:
            bulge += 0.2 * hump(max(0, flown - _LANDED) / (1 - _LANDED))
        is_full = index < len(items)
        ui.canvas.picture(_FULL if is_full else _EMPTY, box.x, box.y, size, scale=(bulge, bulge))
        if is_full and flown >= _LANDED:
            _paint_item(ui, guide, items[index], box, size)
    return boxes[min(filling, count - 1)].centre if items else area.centre


def paint_flying_items(canvas: Canvas, timeline: Timeline, camera: BoardCamera, pockets: Mapping[int, Point]) -> None:
    """A find hops overhead, and then goes into a pocket, a mouth or the bushes."""
    for tween, done in timeline.playing(tracks.FLYING_ITEM):
        picture, fate, (x, y), _ = tween.data
        ground = camera.to_screen(x, y)
        overhead = camera.to_screen(x + 36, y - 40)
        if timeline.reduced_motion:
            canvas.picture(picture, *overhead, 44, opacity=fade_out(done))
        elif done <= _OVERHEAD:
            canvas.picture(picture, *between(ground, overhead, done / _OVERHEAD), 44)
        elif done < _LANDED:
            goals = {
                "pocketed": pockets.get(tween.who, ground),
                "eaten": camera.to_screen(x, y - 26),
                "tossed": (ground[0] + 60, ground[1]),
            }
            onward = (done - _OVERHEAD) / (_LANDED - _OVERHEAD)
            size = 1 if fate == "pocketed" else 1 - onward
            canvas.picture(picture, *between(overhead, goals[fate], onward**2, arc=24), 44, scale=(size, size))


def offer_item_tip(ui: Ui, guide: TrashGuide, item: ItemState, beside: Box) -> None:
    bonus = f", with a bonus of {item['bonus']:+}" if "bonus" in item else ""
    ui.tip(beside, item["name"], [f"Worth {item['value']}{bonus}.", *guide.sentences(item["kind"])])


def _latest_find(timeline: Timeline, who: int) -> tuple[int | None, float]:
    """The pocket that it names, and how far along it is; 1 if there is none."""
    flights = [
        (tween.data.pocket, done)
        for tween, done in timeline.playing(tracks.FLYING_ITEM)
        if tween.who == who and tween.data.fate == "pocketed"
    ]
    return flights[-1] if flights else (None, 1)


def _paint_item(ui: Ui, guide: TrashGuide, item: ItemState, box: Box, size: float) -> None:
    ui.canvas.picture(guide.picture(item["kind"]), box.x - size / 16, box.y - 1, size * 0.68)
    if size > 44:
        value_badge(ui.canvas, item["value"], box.x + size * 0.32, box.y + size * 0.27)
    guide.paint_gear_badge(ui.canvas, item["kind"], box.x - size * 0.32, box.y + size * 0.27, max(16, size * 0.38))
    if ui.hovers(box):
        offer_item_tip(ui, guide, item, box)
