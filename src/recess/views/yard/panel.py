"""The side of the yard's screen: everybody's pockets, IQ and grade."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING

from recess.game import Json
from recess.views.kit.flourishes import fade_out
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import CREAM, CRIMSON, GOLD, INK, LEAF, MUTED, PANEL, PLUM, SAND, WELL, WHITE
from recess.views.kit.svg import document, oval, part, portrait
from recess.views.kit.ui import Ui
from recess.views.yard.field import value_badge
from recess.views.yard.layout import seat_color

if TYPE_CHECKING:
    from recess.views.yard.screen import YardScreen

SIDE = Box(892, 0, 388, 720)
_CARDS = Box(904, 112, 366, 526)
_MOST_CARDS, _MOST_POCKETS = 4, 20


def _pocket(cloth: str, seam: str) -> str:
    shape = f'<path d="M3 3H61V44Q46 55 32 55Q18 55 3 44Z" fill="{cloth}" stroke="{seam}" stroke-width="2.5"/>'
    stitches = f'<path d="M9 9H55" stroke="{CREAM}" stroke-width="1.5" stroke-dasharray="4 4"/>'
    return document(Box(0, 0, 64, 58), shape + stitches)


_FULL, _EMPTY = _pocket("#7f9cc4", INK), _pocket(SAND, "#d4b584")


def paint_panel(screen: YardScreen, ui: Ui) -> None:
    canvas, state = ui.canvas, screen.state
    canvas.cover(SIDE, PANEL)
    canvas.fill(SIDE._replace(width=4), INK)
    counts = Box(904, 56, 366, 48)
    canvas.panel(counts, WELL, rim="none")
    canvas.text(f"Round {state['turn']}", counts.left + 16, counts.y, 22, align="left", room=160)
    canvas.picture(part("junk/heap"), counts.right - 150, counts.y, 34)
    canvas.text(f"{state['trash']} left", counts.right - 126, counts.y, 22, GOLD, align="left", room=116)
    # The player, and of a large class the rivals who are ahead.
    seats = sorted(range(1, len(state["classmates"])), key=lambda seat: -state["classmates"][seat]["projected"])
    seats = [0, *sorted(seats[: _MOST_CARDS - 1])]
    mouths = {}
    for index, seat in enumerate(seats):
        classmate = state["classmates"][seat]
        mouths[classmate["id"]] = _paint_card(
            screen, ui, _CARDS.cell(index, 1, max(2, len(seats)), gap=8), seat, classmate
        )
    _paint_buttons(screen, ui)
    _paint_finds(screen, ui, mouths)


def _paint_card(screen: YardScreen, ui: Ui, box: Box, seat: int, classmate: Json) -> Point:
    """Returns where a find should fly to."""
    canvas, roomy = ui.canvas, box.height > 200
    head = box._replace(height=92 if roomy else 62)
    canvas.panel(box, CREAM, corner=14)
    canvas.panel(head, seat_color(seat), corner=14, raised=True)
    canvas.picture(
        portrait(screen.content, "classmate", classmate["kind"]), head.left + 48, head.y - 2, head.height - 8
    )
    left, pace = head.left + 98, f", speed {classmate['speed']}" * (classmate["speed"] != 100)
    name_y, facts_y = (head.y - 17, head.y + 17) if roomy else (head.y - 12, head.y + 13)
    canvas.text(classmate["name"], left, name_y, 27 if roomy else 20, WHITE, align="left", room=176, outline=True)
    role = "you" if not seat else f"rival {seat}" if len(screen.state["classmates"]) > 2 else "rival"
    facts = f"IQ {classmate['iq']}{pace}, {role}"
    canvas.text(facts, left, facts_y, 18 if roomy else 14, INK, align="left", room=180)
    _paint_grade(screen, ui, classmate, head, roomy)
    if ui.readable(f"Pockets {seat}", head):
        items = [screen.content.trash[item["kind"]] for item in classmate["pockets"]]
        lines = [" ".join([f"{item.value}: {item.name}.", *item.abilities()]) for item in items]
        ui.tip(head, f"Worth {classmate['worth']}", lines or ["Empty pockets."])
    if roomy:
        filled = f"Pockets {len(classmate['pockets'])}/{classmate['capacity']}"
        canvas.text(filled, box.left + 16, box.bottom - 21, 17, INK, align="left", room=170)
        canvas.text(f"Worth {classmate['worth']}", box.right - 16, box.bottom - 21, 17, INK, align="right", room=150)
    return _paint_pockets(
        screen,
        ui,
        Box(box.left + 12, head.bottom + 4, box.width - 24, box.height - head.height - (40 if roomy else 10)),
        classmate,
    )


def _paint_grade(screen: YardScreen, ui: Ui, classmate: Json, head: Box, roomy: bool) -> None:
    canvas, show, graded = ui.canvas, screen.show, classmate["grade"] is not None
    x, y, size = head.right - 46, head.y - (10 if roomy else 2), 60 if roomy else 52
    canvas.picture(oval(WHITE, 1, INK, 1), x, y, size)
    stamped = show.progress("stamp", classmate["id"]) if graded else 1
    grade, grow = f"{classmate['grade' if graded else 'projected']:.2f}", 1 if show.calm else 2.5 - 1.5 * stamped**2
    canvas.text(
        grade, x, y, 20, CRIMSON if graded else PLUM, room=size - 12, grow=grow, angle=-8 * graded, opacity=stamped
    )
    if roomy:
        canvas.text("grade" if graded else "so far", x, head.bottom - 17, 13, INK)
    if graded:
        canvas.icon("award" if classmate["winner"] else "tick", x - 28, y - 16, 28, opacity=stamped)


def _paint_pockets(screen: YardScreen, ui: Ui, area: Box, classmate: Json) -> Point:
    canvas, items, count = ui.canvas, classmate["pockets"], min(_MOST_POCKETS, classmate["capacity"])
    rows = 1 if area.height < 80 else 2
    columns = max(5 if rows == 2 else 10, math.ceil(count / rows))
    size = min(area.width / columns - 3, area.height / rows * 1.05, 64)
    tallied, mouth = screen.show.motion("tally", classmate["id"]) * len(items), (area.x, area.y)
    flying = [
        done for beat, done in screen.show.playing("find") if beat.who == classmate["id"] and beat.note[1] == "pocketed"
    ]
    items = items[-count:] if count else []
    for index in range(count):
        box, newest = area.cell(index, columns, rows, gap=0), index == len(items) - 1
        bulge = 1 + 0.2 * hump(tallied - index if 0 < tallied - index < 1 else 0)
        if newest and flying and not screen.show.calm:
            bulge += 0.2 * hump(max(0, flying[-1] - 0.75) * 4)
        canvas.picture(_FULL if index < len(items) else _EMPTY, box.x, box.y, size, scale=(bulge, bulge))
        mouth = (box.x, box.y) if newest else mouth
        if index < len(items) and not (newest and flying and flying[-1] < 0.75):
            item = screen.content.trash[items[index]["kind"]]
            canvas.picture(
                portrait(screen.content, "trash", items[index]["kind"]), box.x - size / 16, box.y - 1, size * 0.68
            )
            if size > 44:
                value_badge(canvas, item.value, box.x + size * 0.32, box.y + size * 0.27)
            if ui.pointer and box.holds(*ui.pointer):
                ui.tip(box, item.name, [f"Worth {item.value}.", *item.abilities()])
    return mouth


def _paint_buttons(screen: YardScreen, ui: Ui) -> None:
    free = not (screen.game.spectating or screen.game.outcome)
    hand_in, wait, bot = (partial(screen.act, action) if free else None for action in ("hand-in", "pass", "bot"))
    ui.button("Hand in", Box(904, 646, 160, 64), hand_in, color=LEAF, key="hand-in", tip="Walk to the teacher.")
    ui.button("Wait", Box(1070, 646, 97, 64), wait, key="pass")
    watching = screen.bot is not None
    label, color = ("Stop", GOLD) if watching else ("Bot", PLUM)
    ui.button(
        "Watch a bot", Box(1173, 646, 97, 64), bot, label=label, color=color, key="bot", tip="A bot plays for you."
    )
    if len(screen.state["classmates"]) == 1:
        ui.canvas.text("Nobody else came to school today.", _CARDS.x, _CARDS.bottom - 130, 17, MUTED)


def _paint_finds(screen: YardScreen, ui: Ui, mouths: dict[int, Point]) -> None:
    """A find hops overhead, and then goes into a pocket, a mouth or the bushes."""
    for beat, done in screen.show.playing("find"):
        picture, fate, at = beat.note
        ground, overhead = screen.lens.to_screen(*at), screen.lens.to_screen(at[0] + 36, at[1] - 40)
        goals = {"eaten": screen.lens.to_screen(at[0], at[1] - 26), "tossed": (ground[0] + 60, ground[1])}
        goal, onward = goals.get(fate) or mouths.get(beat.who, ground), min(1, max(0, done - 0.25) * 2)
        if screen.show.calm:
            ui.canvas.picture(picture, *overhead, 44, opacity=fade_out(done))
        elif onward < 1:
            x, y = between(overhead, goal, onward**2, arc=24) if onward else between(ground, overhead, done * 4)
            size = 1 if fate == "pocketed" else 1 - onward
            ui.canvas.picture(picture, x, y, 44, scale=(size, size))
