"""A classmate's card: pockets, IQ and grade."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from recess.game import Json
from recess.views.kit.geometry import Box, Point, hump
from recess.views.kit.palette import CREAM, CRIMSON, INK, PLUM, SAND, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import document, oval
from recess.views.kit.ui import Ui
from recess.views.yard.field import value_badge
from recess.views.yard.layout import seat_color

if TYPE_CHECKING:
    from recess.views.yard.screen import YardScreen

_MOST_POCKETS = 20


def _pocket(cloth: str, seam: str) -> str:
    shape = f'<path d="M3 3H61V44Q46 55 32 55Q18 55 3 44Z" fill="{cloth}" stroke="{seam}" stroke-width="2.5"/>'
    stitches = f'<path d="M9 9H55" stroke="{CREAM}" stroke-width="1.5" stroke-dasharray="4 4"/>'
    return document(Box(0, 0, 64, 58), shape + stitches)


_FULL, _EMPTY = _pocket("#7f9cc4", INK), _pocket(SAND, "#d4b584")


def paint_card(screen: YardScreen, ui: Ui, box: Box, seat: int, classmate: Json) -> Point:
    """Returns where a find should fly to."""
    canvas, roomy = ui.canvas, box.height > 190
    head = box._replace(height=84 if roomy else 58)
    canvas.panel(box, CREAM, corner=14)
    canvas.panel(head, seat_color(seat), corner=14, raised=True)
    canvas.picture(
        portrait(screen.content, "classmate", classmate["kind"]), head.left + 48, head.y - 2, head.height - 8
    )
    left, pace = head.left + 98, f", speed {classmate['speed']}" * (classmate["speed"] != 100)
    name_y, facts_y = (head.y - 17, head.y + 17) if roomy else (head.y - 12, head.y + 13)
    canvas.text(classmate["name"], left, name_y, 27 if roomy else 20, WHITE, align="left", room=176, outline=True)
    facts = f"IQ {classmate['iq']}{pace}, {_role(screen.state, seat)}"
    canvas.text(facts, left, facts_y, 18 if roomy else 14, INK, align="left", room=180)
    _paint_grade(screen, ui, classmate, head, roomy)
    if ui.readable(f"Pockets {seat}", head):
        lines = [
            " ".join([f"{item['value']}: {item['name']}.", *screen.playthrough.about_trash(item["kind"])])
            for item in classmate["pockets"]
        ]
        ui.tip(head, f"Worth {classmate['worth']}", lines or ["Empty pockets."])
    if roomy:
        filled = f"Pockets {len(classmate['pockets'])}/{classmate['capacity']}"
        canvas.text(filled, box.left + 16, box.bottom - 21, 17, INK, align="left", room=120)
        if len(classmate["legs"]) > 1:
            canvas.text(f"Match {classmate['total']:.2f}", box.x + 12, box.bottom - 21, 17, CRIMSON, room=110)
        canvas.text(f"Worth {classmate['worth']}", box.right - 16, box.bottom - 21, 17, INK, align="right", room=100)
    return _paint_pockets(
        screen,
        ui,
        Box(box.left + 12, head.bottom + 4, box.width - 24, box.height - head.height - (40 if roomy else 10)),
        classmate,
    )


def _role(state: Json, seat: int) -> str:
    if seat >= state["players"]:
        return "rival"
    return "you" if state["players"] == 1 else "your step" if seat == state["seat"] else f"player {seat + 1}"


def _paint_grade(screen: YardScreen, ui: Ui, classmate: Json, head: Box, roomy: bool) -> None:
    canvas, timeline, graded = ui.canvas, screen.timeline, classmate["grade"] is not None
    x, y, size = head.right - 46, head.y - (10 if roomy else 2), 56 if roomy else 48
    canvas.picture(oval(WHITE, 1, INK, 1), x, y, size)
    stamped = timeline.progress("stamp", classmate["id"]) if graded else 1
    grade, grow = (
        f"{classmate['grade' if graded else 'projected']:.2f}",
        1 if timeline.reduced_motion else 2.5 - 1.5 * stamped**2,
    )
    canvas.text(
        grade, x, y, 20, CRIMSON if graded else PLUM, room=size - 12, grow=grow, angle=-8 * graded, opacity=stamped
    )
    if roomy:
        canvas.text(
            "late: half" if classmate["late"] else "grade" if graded else "so far", x, head.bottom - 17, 13, INK
        )
    if graded:
        canvas.icon("award" if classmate["winner"] else "tick", x - 28, y - 16, 28, opacity=stamped)


def _paint_pockets(screen: YardScreen, ui: Ui, area: Box, classmate: Json) -> Point:
    canvas, items, count = ui.canvas, classmate["pockets"], min(_MOST_POCKETS, classmate["capacity"])
    rows = 1 if area.height < 70 else 2
    columns = max(5 if rows == 2 else 10, math.ceil(count / rows))
    size = min(area.width / columns - 3, area.height / rows * 1.05, 64)
    tallied, mouth = screen.timeline.motion("tally", classmate["id"]) * len(items), (area.x, area.y)
    flying = [
        done
        for beat, done in screen.timeline.playing("find")
        if beat.who == classmate["id"] and beat.data[1] == "pocketed"
    ]
    items = items[-count:] if count else []
    for index in range(count):
        box, newest = area.cell(index, columns, rows, gap=0), index == len(items) - 1
        bulge = 1 + 0.2 * hump(tallied - index if 0 < tallied - index < 1 else 0)
        if newest and flying and not screen.timeline.reduced_motion:
            bulge += 0.2 * hump(max(0, flying[-1] - 0.75) * 4)
        canvas.picture(_FULL if index < len(items) else _EMPTY, box.x, box.y, size, scale=(bulge, bulge))
        mouth = (box.x, box.y) if newest else mouth
        if index < len(items) and not (newest and flying and flying[-1] < 0.75):
            item, value = screen.content.trash[items[index]["kind"]], items[index]["value"]
            canvas.picture(
                portrait(screen.content, "trash", items[index]["kind"]), box.x - size / 16, box.y - 1, size * 0.68
            )
            if size > 44:
                value_badge(canvas, value, box.x + size * 0.32, box.y + size * 0.27)
            if ui.pointer and box.holds(*ui.pointer):
                ui.tip(box, item.name, [f"Worth {value}.", *screen.playthrough.about_trash(items[index]["kind"])])
    return mouth
