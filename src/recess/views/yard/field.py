"""Who and what is on the grass, and the timetable of a round."""

from collections.abc import Sequence

from recess.content.catalog import Content
from recess.engine.events import Affected, Dropped, Event, Found, Graded, Rang, Said
from recess.game import Json
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import RISING_TEXT, badge, breath, bubble, fade_out, shadow
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LIME
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import oval, part
from recess.views.kit.timeline import Timeline
from recess.views.yard.layout import cell_of, centre, seat_color

STEP_SECONDS = 0.12
TALLY_SECONDS = 0.1
GOLD_FROM = 10
_FIGURE, _ITEM = 70, 38


def stage_round(timeline: Timeline, content: Content, before: Json, after: Json, events: Sequence[Event]) -> None:
    places = {}
    for was, now in zip(
        [*before["classmates"], before["teacher"]], [*after["classmates"], after["teacher"]], strict=True
    ):
        if was["row"] is not None or now["row"] is not None:
            start = centre(*cell_of(now if was["row"] is None else was))
            places[now["id"]] = end = start if now["row"] is None else centre(*cell_of(now))
            if start != end:
                timeline.add("step", now["id"], 0, STEP_SECONDS, start)
    if timeline.data("step", after["classmates"][0]["id"]):
        timeline.sound("step")
    clues: list[list[list[int]]] = [
        state["minefield"]["clues"] if state["minefield"] else [] for state in (before, after)
    ]
    if any(clue[2] and clue not in clues[0] for clue in clues[1]):
        timeline.sound("beep", 0.1)
    for event in events:
        _stage(timeline, content, after, places, event)


def _stage(timeline: Timeline, content: Content, after: Json, places: dict[int, Point], event: Event) -> None:
    def number(who: int, words: str, color: str, delay: float = 0.1) -> None:
        timeline.add(RISING_TEXT, who, delay, 1.0, (words, color, places[who][0], places[who][1] + 44), lingers=True)

    match event:
        case Found(who, kind, fate, value):
            timeline.add("find", who, 0.06, 0.6, (portrait(content, "trash", kind), fate, places[who]), lingers=True)
            timeline.sound({"pocketed": "pickup", "eaten": "gulp"}.get(fate, "toss"), 0.06)
            words = {"pocketed": f"+{value}", "tossed": "No room"}.get(fate, f"Ate the {content.trash[kind].name}!")
            number(who, words, GOLD if fate == "pocketed" else CORAL)
        case Dropped(who, kind, cause):
            timeline.add("find", who, 0.2, 0.9, (portrait(content, "trash", kind), "tossed", places[who]), lingers=True)
            timeline.sound("whistle" if cause == "confiscated" else "toss", 0.1)
            number(who, f"Lost: {content.trash[kind].name}", CORAL, 0.5)
        case Affected(who, "dazed"):
            timeline.add("blast", who, 0.1, 0.7, places[who], lingers=True)
            timeline.sound("explode", 0.1, lingers=True)
        case Said(who, line):
            timeline.add("say", who, 0.2, 1.8, line, lingers=True)
        case Rang():
            timeline.add("ring", 0, 0, 1.2, lingers=True)
            timeline.sound("bell", lingers=True)
        case Graded(who):
            tally = TALLY_SECONDS * min(10, len(next(c for c in after["classmates"] if c["id"] == who)["pockets"]))
            timeline.add("leave", who, 0, 0.4, places.get(who), lingers=True)
            timeline.add("tally", who, 0, tally + 0.01, lingers=True)
            timeline.add("stamp", who, tally, 0.35, lingers=not (after["outcome"] or after["leg"]["over"]))
            timeline.sound("grade", tally + 0.3, lingers=True)


def feet_of(timeline: Timeline, classmate: Json) -> Point | None:
    if classmate["row"] is None:
        return None
    end = centre(classmate["row"], classmate["col"])
    x, y = between(timeline.data("step", classmate["id"]) or end, end, timeline.travel("step", classmate["id"]))
    return x, y + 8


def paint_field(canvas: Canvas, timeline: Timeline, content: Content, state: Json, view: Box) -> None:
    near, people = view.grown(_FIGURE), [each for each in state["classmates"] if each["row"] is not None]
    things = [each for each in (*state["litter"], state["teacher"], *people) if near.holds(*centre(*cell_of(each)))]
    for thing in sorted(things, key=lambda thing: thing["row"]):
        x, y = centre(*cell_of(thing))
        feet = feet_of(timeline, thing) or (x, y)
        if thing is state["teacher"]:
            _paint_person(canvas, timeline, portrait(content, "teacher", thing["kind"]), thing["id"], feet)
        elif "pockets" in thing:
            seat = state["classmates"].index(thing)
            canvas.picture(oval(seat_color(seat), 1, INK, 2.2), feet[0], feet[1] - 3, 46)
            _paint_person(canvas, timeline, portrait(content, "classmate", thing["kind"]), thing["id"], feet)
            if state["players"] > 1 and seat == state["seat"]:
                canvas.icon("down", feet[0], feet[1] - _FIGURE - 4 + 3 * breath(timeline, 0), 26)
            elif len(state["classmates"]) > 2 and not seat:
                badge(canvas, "you", feet[0], feet[1] + 13, 12, seat_color(seat))
        else:
            shadow(canvas, x, y + 12, _ITEM)
            canvas.picture(
                portrait(content, "trash", thing["kind"]) if thing["kind"] else part("junk/heap"), x, y - 3, _ITEM
            )
    for thing in (thing for thing in things if "value" in thing):  # Over the people, so that none is hidden.
        _paint_price(canvas, content, state, thing)
    for beat, done in timeline.playing("blast"):
        canvas.icon(
            "blast",
            beat.data[0],
            beat.data[1],
            110,
            grow=1 if timeline.reduced_motion else 0.5 + done,
            opacity=fade_out(done),
        )
    for classmate in state["classmates"]:
        if (gone := timeline.progress("leave", classmate["id"])) < 1 and (
            at := timeline.data("leave", classmate["id"])
        ):
            canvas.figure(
                portrait(content, "classmate", classmate["kind"]), at[0], at[1] + 8, _FIGURE, opacity=1 - gone
            )


def _paint_price(canvas: Canvas, content: Content, state: Json, trash: Json) -> None:
    x, y = centre(*cell_of(trash))
    if trash["eaten"]:
        badge(canvas, f"IQ {trash['iq']:+}" if trash["iq"] else "eat", x + 4, y + 14, 12, LIME)
        return
    value_badge(canvas, trash["value"], x + 13, y + 9)
    if state["lesson"] and content.trash[trash["kind"]].subject == state["lesson"]["subject"]:
        canvas.icon("subject", x - 14, y + 10, 20)


def _paint_person(canvas: Canvas, timeline: Timeline, picture: str, id: int, feet: Point) -> None:
    shadow(canvas, *feet, 40)
    hop = 6 * hump(timeline.motion("step", id))
    canvas.figure(picture, feet[0], feet[1] - hop, _FIGURE, scale=(1, 1 + 0.02 * breath(timeline, id)))


def paint_speech(canvas: Canvas, timeline: Timeline, state: Json, view: Box, size: float) -> None:
    latest = {beat.who: (beat.data, done) for beat, done in timeline.playing("say")}
    for classmate in (*state["classmates"], state["teacher"]):
        if classmate["id"] in latest and (feet := feet_of(timeline, classmate)) and view.holds(*feet):
            line, done = latest[classmate["id"]]
            bubble(canvas, line, feet[0], feet[1] - _FIGURE + 4, view, size, fade_out(done))


def value_badge(canvas: Canvas, value: int, x: float, y: float) -> None:
    badge(canvas, str(value), x, y, 12, GOLD if value >= GOLD_FROM else CREAM)
