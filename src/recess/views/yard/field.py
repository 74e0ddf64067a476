"""Who and what is on the grass."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from recess.content.catalog import Content
from recess.state.yard import ClassmateState, LessonState, LitterState, TeacherState, YardState, underfoot
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breath, breathing, bubble, edge_sign, fade_out, shadow
from recess.views.kit.geometry import Box, Point, between, hump
from recess.views.kit.palette import INK, LIME
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import oval, part
from recess.views.kit.timeline import Timeline
from recess.views.yard import tracks
from recess.views.yard.guide import TrashGuide
from recess.views.yard.layout import Cell, box_of, cell_if_present, cell_of, centre, people_in, seat_color
from recess.views.yard.worth import subject_sign, value_badge, worth_of

_PERSON_SIZE = 70
_ITEM_SIZE = 38
_MOST_POINTED_TO = 4


class _Upright(NamedTuple):
    """Something that hides what is in the rows behind it."""

    row: int
    paint: Callable[[], None]


def paint_field(
    canvas: Canvas, timeline: Timeline, content: Content, guide: TrashGuide, state: YardState, view: Box
) -> None:
    near = view.grown(_PERSON_SIZE)
    litter = [trash for trash in state["litter"] if near.holds(*centre(*cell_of(trash)))]
    litter.sort(key=lambda trash: trash["row"])
    uprights = [_Upright(trash["row"], partial(_paint_trash, canvas, content, trash)) for trash in litter]
    teacher = state["teacher"]
    if near.holds(*centre(*cell_of(teacher))):
        uprights.append(_Upright(teacher["row"], partial(_paint_teacher, canvas, timeline, content, teacher)))
    for seat, classmate in enumerate(state["classmates"]):
        cell = cell_if_present(classmate)
        if cell and near.holds(*centre(*cell)):
            uprights.append(_Upright(cell[0], partial(_paint_classmate, canvas, timeline, content, state, seat, cell)))
    for upright in sorted(uprights, key=lambda upright: upright.row):
        upright.paint()

    stood_on = underfoot(state)
    for trash in litter:  # Over the people, so that none is hidden.
        _paint_price(canvas, content, trash, state["lesson"])
        if trash["kind"] and trash is not stood_on:
            x, y = centre(*cell_of(trash))
            guide.paint_gear_badge(canvas, trash["kind"], x - 13, y - 11, 19)
    for blast, done in timeline.playing(tracks.BLAST):
        grow = 1 if timeline.reduced_motion else 0.5 + done
        canvas.icon("blast", *blast.data, 110, grow=grow, opacity=fade_out(done))
    for classmate in state["classmates"]:
        _paint_leaving(canvas, timeline, content, classmate)


def paint_speech(canvas: Canvas, timeline: Timeline, state: YardState, view: Box, size: float) -> None:
    latest = {speech.who: (speech.data, done) for speech, done in timeline.playing(tracks.SPEECH)}
    for person in people_in(state):
        cell = cell_if_present(person)
        if cell is None or person["id"] not in latest:
            continue
        line, done = latest[person["id"]]
        x, feet = _feet(timeline, person["id"], cell)
        if view.holds(x, feet):
            bubble(canvas, line, x, feet - _PERSON_SIZE + 4, view, size, fade_out(done))


def paint_edge_signs(canvas: Canvas, camera: BoardCamera, content: Content, state: YardState) -> None:
    """For the people who are out of view."""
    teacher = state["teacher"]
    edge_sign(canvas, camera, portrait(content, "teacher", teacher["kind"]), centre(*cell_of(teacher)))
    for classmate in state["classmates"][:_MOST_POINTED_TO]:
        if cell := cell_if_present(classmate):
            edge_sign(canvas, camera, portrait(content, "classmate", classmate["kind"]), centre(*cell))


def figure_box(cell: Cell) -> Box:
    """What a person who stands in a cell covers."""
    x, y = centre(*cell)
    return box_of(*cell).joined(Box.around(x, y + 8 - _PERSON_SIZE / 2, _PERSON_SIZE * 0.7, _PERSON_SIZE))


def _feet(timeline: Timeline, id: int, cell: Cell) -> Point:
    end = centre(*cell)
    start = timeline.data(tracks.STEP, id) or end
    x, y = between(start, end, timeline.travel(tracks.STEP, id))
    return x, y + 8


def _paint_trash(canvas: Canvas, content: Content, trash: LitterState) -> None:
    x, y = centre(*cell_of(trash))
    picture = portrait(content, "trash", trash["kind"]) if trash["kind"] else part("junk/heap")
    shadow(canvas, x, y + 12, _ITEM_SIZE)
    canvas.picture(picture, x, y - 3, _ITEM_SIZE)


def _paint_price(canvas: Canvas, content: Content, trash: LitterState, lesson: LessonState | None) -> None:
    """A heap has none."""
    if trash["kind"] is None:
        return
    x, y = centre(*cell_of(trash))
    if trash["eaten"]:
        badge(canvas, f"IQ {trash['iq']:+}" if trash["iq"] else "eat", x + 4, y + 14, 12, LIME)
        return
    value_badge(canvas, worth_of(trash), x + 13, y + 9)
    if lesson and content.trash[trash["kind"]].subject == lesson["subject"]:
        canvas.picture(subject_sign(content, lesson["subject"]), x - 14, y + 10, 20)


def _paint_teacher(canvas: Canvas, timeline: Timeline, content: Content, teacher: TeacherState) -> None:
    x, feet = _feet(timeline, teacher["id"], cell_of(teacher))
    _paint_person(canvas, timeline, portrait(content, "teacher", teacher["kind"]), teacher["id"], x, feet)


def _paint_classmate(
    canvas: Canvas, timeline: Timeline, content: Content, state: YardState, seat: int, cell: Cell
) -> None:
    classmate = state["classmates"][seat]
    x, feet = _feet(timeline, classmate["id"], cell)
    canvas.picture(oval(seat_color(seat), 1, INK, 2.2), x, feet - 3, 46)
    _paint_person(canvas, timeline, portrait(content, "classmate", classmate["kind"]), classmate["id"], x, feet)
    if state["players"] > 1 and seat == state["seat"]:
        canvas.icon("down", x, feet - _PERSON_SIZE - 4 + 3 * breath(timeline, 0), 26)
    elif len(state["classmates"]) > 2 and seat == 0:
        badge(canvas, "you", x, feet + 13, 12, seat_color(seat))


def _paint_person(canvas: Canvas, timeline: Timeline, picture: str, id: int, x: float, feet: float) -> None:
    hop = 6 * hump(timeline.motion(tracks.STEP, id))
    shadow(canvas, x, feet, 40)
    canvas.figure(picture, x, feet - hop, _PERSON_SIZE, scale=breathing(timeline, id))


def _paint_leaving(canvas: Canvas, timeline: Timeline, content: Content, classmate: ClassmateState) -> None:
    gone = timeline.progress(tracks.LEAVE, classmate["id"])
    stood = timeline.data(tracks.LEAVE, classmate["id"])
    if stood and gone < 1:
        x, y = stood
        canvas.figure(portrait(content, "classmate", classmate["kind"]), x, y + 8, _PERSON_SIZE, opacity=1 - gone)
