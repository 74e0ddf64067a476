"""Who and what is on the grass, and the timetable of a round."""

from collections.abc import Sequence
from itertools import pairwise

from recess.content.catalog import Content
from recess.content.definitions.grounds import DIRECTIONS, DOOR
from recess.engine.events import Event, Found, Graded, Said
from recess.game import Json
from recess.text import counted
from recess.views.kit.canvas import Canvas
from recess.views.kit.flourishes import badge, breath, bubble, fade_out, shadow
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, WHITE
from recess.views.kit.show import Show
from recess.views.kit.svg import oval, part, portrait
from recess.views.yard.layout import box_of, centre, seat_color

STEP_SECONDS = 0.12
TALLY_SECONDS = 0.1
GOLD_FROM = 10
_FIGURE, _ITEM = 70, 38


def stage_round(show: Show, content: Content, before: Json, after: Json, events: Sequence[Event]) -> None:
    places = {}
    for was, now in zip(before["classmates"], after["classmates"], strict=True):
        if was["row"] is not None:
            start = centre(was["row"], was["col"])
            places[now["id"]] = end = start if now["row"] is None else centre(now["row"], now["col"])
            if start != end:
                show.add("step", now["id"], 0, STEP_SECONDS, start)
    if show.note("step", after["classmates"][0]["id"]):
        show.sound("step")
    for event in events:
        match event:
            case Found(who, kind, fate):
                show.add("find", who, 0.06, 0.6, (portrait(content, "trash", kind), fate, places[who]), lingers=True)
                show.sound({"pocketed": "pickup", "eaten": "gulp"}.get(fate, "toss"), 0.06)
                item, (x, y) = content.trash[kind], places[who]
                words = {"pocketed": f"+{item.value}", "tossed": "No room"}.get(fate, f"Ate the {item.name}!")
                show.add(
                    "number", who, 0.1, 1.0, (words, GOLD if fate == "pocketed" else CORAL, x, y + 44), lingers=True
                )
            case Said(who, line):
                show.add("say", who, 0.2, 1.8, line, lingers=True)
            case Graded(who):
                tally = TALLY_SECONDS * min(10, len(next(c for c in after["classmates"] if c["id"] == who)["pockets"]))
                show.add("leave", who, 0, 0.4, places.get(who), lingers=True)
                show.add("tally", who, 0, tally + 0.01, lingers=True)
                show.add("stamp", who, tally, 0.35, lingers=not after["outcome"])
                show.sound("grade", tally + 0.3, lingers=True)


def feet_of(show: Show, classmate: Json) -> Point | None:
    if classmate["row"] is None:
        return None
    end = centre(classmate["row"], classmate["col"])
    x, y = between(show.note("step", classmate["id"]) or end, end, show.travel("step", classmate["id"]))
    return x, y + 8


def paint_field(canvas: Canvas, show: Show, content: Content, state: Json, view: Box) -> None:
    for row, col in state["desk"]:
        on_door = state["ground"][row][col] == DOOR
        canvas.panel(box_of(row, col).grown(-2), GOLD, rim="none", corner=8, opacity=0.2 if on_door else 0.55)
        canvas.icon("star", box_of(row, col).x - 22 * on_door, box_of(row, col).y, 18)
    door_row = next(row for row, cells in enumerate(state["ground"]) if DOOR in cells)
    door = box_of(door_row, state["ground"][door_row].index(DOOR))
    canvas.text("Hand in here", door.x + 14, door.bottom + 16, 14, CREAM, outline=True)
    near = view.grown(_FIGURE)
    things = [*state["litter"], state["teacher"], *(each for each in state["classmates"] if each["row"] is not None)]
    for thing in sorted(things, key=lambda thing: thing["row"]):
        x, y = centre(thing["row"], thing["col"])
        if not near.holds(x, y):
            continue
        if thing is state["teacher"]:
            _paint_person(canvas, show, portrait(content, "teacher", thing["kind"]), thing["id"], (x, y + 8))
        elif "pockets" in thing and (feet := feet_of(show, thing)):
            canvas.picture(oval(seat_color(state["classmates"].index(thing)), 1, INK, 2.2), feet[0], feet[1] - 3, 46)
            _paint_person(canvas, show, portrait(content, "classmate", thing["kind"]), thing["id"], feet)
            if len(state["classmates"]) > 2:
                seat = state["classmates"].index(thing)
                badge(canvas, str(seat) if seat else "you", feet[0], feet[1] + 13, 12, seat_color(seat))
        else:
            shadow(canvas, x, y + 12, _ITEM)
            canvas.picture(
                portrait(content, "trash", thing["kind"]) if thing["kind"] else part("junk/heap"), x, y - 3, _ITEM
            )
    for classmate in state["classmates"]:
        if (gone := show.progress("leave", classmate["id"])) < 1 and (at := show.note("leave", classmate["id"])):
            canvas.figure(
                portrait(content, "classmate", classmate["kind"]), at[0], at[1] + 8, _FIGURE, opacity=1 - gone
            )


def _paint_person(canvas: Canvas, show: Show, picture: str, id: int, feet: Point) -> None:
    shadow(canvas, *feet, 40)
    hop = 6 * hump(show.motion("step", id))
    canvas.figure(picture, feet[0], feet[1] - hop, _FIGURE, scale=(1, 1 + 0.02 * breath(show, id)))


def paint_speech(canvas: Canvas, show: Show, state: Json, view: Box, size: float) -> None:
    latest = {beat.who: (beat.note, done) for beat, done in show.playing("say")}
    for classmate in state["classmates"]:
        if classmate["id"] in latest and (feet := feet_of(show, classmate)) and view.holds(*feet):
            line, done = latest[classmate["id"]]
            bubble(canvas, line, feet[0], feet[1] - _FIGURE + 4, view, size, fade_out(done))


def paint_route(canvas: Canvas, player: Json, route: list[str]) -> None:
    row, col = player["row"], player["col"]
    corners = [centre(row, col)]
    for index, step in enumerate(route):
        row, col = row + DIRECTIONS[step][0], col + DIRECTIONS[step][1]
        if route[index + 1 : index + 2] != [step]:
            corners.append(centre(row, col))
    for width, color in ((9, INK), (5, "#7ff0dc")):
        for start, end in pairwise(corners):
            canvas.line(start, end, width, color)
    canvas.panel(box_of(row, col), "none", rim=WHITE, corner=8)
    canvas.text(counted(len(route), "step"), corners[-1][0], corners[-1][1] + 29, 15, CREAM, outline=True)


def value_badge(canvas: Canvas, value: int, x: float, y: float) -> None:
    badge(canvas, str(value), x, y, 12, GOLD if value >= GOLD_FROM else CREAM)
