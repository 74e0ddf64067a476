"""The classmates' cards: name, IQ, grade and pockets."""

from recess.content.catalog import Content
from recess.state.yard import ClassmateState, YardState
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CREAM, CRIMSON, INK, MUTED, PLUM, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import oval
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui
from recess.views.yard import tracks
from recess.views.yard.guide import TrashGuide
from recess.views.yard.layout import seat_color
from recess.views.yard.pockets import paint_pockets

_MOST_CARDS = 4
_ROOMY_FROM = 190
_SMALL_CARD = 124
_CHIP = 42
_GAP = 6


def paint_cards(
    ui: Ui, content: Content, guide: TrashGuide, timeline: Timeline, state: YardState, area: Box
) -> dict[int, Point]:
    """Returns, by classmate, the pocket that a find should fly to."""
    seats = _seats_shown(state["classmates"])
    pockets = {}
    for index, seat in enumerate(seats):
        card = area.cell(index, 1, max(2, len(seats)), gap=8)
        pockets[state["classmates"][seat]["id"]] = _paint_card(ui, content, guide, timeline, state, seat, card)
    if len(seats) == 1:
        ui.canvas.text("Nobody else came to school today.", area.x, area.bottom - 120, 17, MUTED)
    return pockets


def paint_small_cards(
    ui: Ui, content: Content, guide: TrashGuide, timeline: Timeline, state: YardState, area: Box
) -> dict[int, Point]:
    """The same with the rivals side by side, which leaves `room_below_small_cards`."""
    classmates = state["classmates"]
    player, *rivals = _seats_shown(classmates)
    card = area._replace(height=_SMALL_CARD)
    pockets = {classmates[player]["id"]: _paint_card(ui, content, guide, timeline, state, player, card)}
    for index, seat in enumerate(rivals):
        chip = area._replace(top=card.bottom + _GAP, height=_CHIP).cell(index, len(rivals), gap=_GAP)
        _paint_chip(ui.canvas, content, classmates[seat], seat, chip)
        _offer_pockets_tip(ui, guide, classmates[seat], seat, chip)
        pockets[classmates[seat]["id"]] = chip.centre
    return pockets


def room_below_small_cards(state: YardState, area: Box) -> Box:
    taken = _SMALL_CARD + _GAP
    if len(state["classmates"]) > 1:
        taken += _CHIP + _GAP
    return area._replace(top=area.top + taken, height=area.height - taken)


def _paint_card(
    ui: Ui, content: Content, guide: TrashGuide, timeline: Timeline, state: YardState, seat: int, card: Box
) -> Point:
    classmate = state["classmates"][seat]
    roomy = card.height > _ROOMY_FROM
    head = card._replace(height=84 if roomy else 58)
    ui.canvas.panel(card, CREAM, corner=14)
    _paint_head(ui.canvas, content, state, seat, head, roomy)
    _paint_grade(ui.canvas, timeline, classmate, head, roomy)
    _offer_pockets_tip(ui, guide, classmate, seat, head)
    if roomy:
        _paint_foot(ui.canvas, classmate, card)
    margins = 40 if roomy else 10
    middle = Box(card.left + 12, head.bottom + 4, card.width - 24, card.height - head.height - margins)
    return paint_pockets(ui, guide, timeline, classmate, middle)


def _paint_chip(canvas: Canvas, content: Content, classmate: ClassmateState, seat: int, chip: Box) -> None:
    standing = "so far" if classmate["grade"] is None else "final"
    left = chip.left + 42
    room = chip.right - 6 - left
    canvas.panel(chip, seat_color(seat), raised=True)
    canvas.picture(portrait(content, "classmate", classmate["kind"]), chip.left + 22, chip.y - 1, chip.height - 6)
    canvas.text(classmate["name"], left, chip.top + 12, 14, WHITE, align="left", room=room, outline=True)
    canvas.text(f"{classmate['projected']:.2f} {standing}", left, chip.top + 28, 13, INK, align="left", room=room)


def _seats_shown(classmates: list[ClassmateState]) -> list[int]:
    """The player, and of a large class the rivals who are ahead."""
    rivals = sorted(range(1, len(classmates)), key=lambda seat: -classmates[seat]["total"])
    return [0, *sorted(rivals[: _MOST_CARDS - 1])]


def _paint_head(canvas: Canvas, content: Content, state: YardState, seat: int, head: Box, roomy: bool) -> None:
    classmate = state["classmates"][seat]
    facts = [f"IQ {classmate['iq']}"]
    if classmate["speed"] != 100:
        facts.append(f"speed {classmate['speed']}")
    facts.append(_role(state, seat))
    left = head.left + 98
    canvas.panel(head, seat_color(seat), corner=14, raised=True)
    canvas.picture(portrait(content, "classmate", classmate["kind"]), head.left + 48, head.y - 2, head.height - 8)
    if roomy:
        canvas.text(classmate["name"], left, head.y - 17, 27, WHITE, align="left", room=176, outline=True)
        canvas.text(", ".join(facts), left, head.y + 17, 18, INK, align="left", room=180)
    else:
        canvas.text(classmate["name"], left, head.y - 12, 20, WHITE, align="left", room=176, outline=True)
        canvas.text(", ".join(facts), left, head.y + 13, 14, INK, align="left", room=180)


def _role(state: YardState, seat: int) -> str:
    if seat >= state["players"]:
        return "rival"
    if state["players"] == 1:
        return "you"
    return "your step" if seat == state["seat"] else f"player {seat + 1}"


def _paint_grade(canvas: Canvas, timeline: Timeline, classmate: ClassmateState, head: Box, roomy: bool) -> None:
    grade = classmate["grade"]
    x = head.right - 46
    y = head.y - 10 if roomy else head.y - 2
    size = 56 if roomy else 48
    stamped = timeline.progress(tracks.STAMP, classmate["id"])
    canvas.picture(oval(WHITE, 1, INK, 1), x, y, size)
    if grade is None:
        canvas.text(f"{classmate['projected']:.2f}", x, y, 20, PLUM, room=size - 12)
    else:
        grow = 1 if timeline.reduced_motion else 2.5 - 1.5 * stamped**2
        canvas.text(f"{grade:.2f}", x, y, 20, CRIMSON, room=size - 12, grow=grow, angle=-8, opacity=stamped)
    if roomy:
        canvas.text(_grade_caption(classmate), x, head.bottom - 17, 13, INK)
    if grade is not None:
        canvas.icon("award" if classmate["winner"] else "tick", x - 28, y - 16, 28, opacity=stamped)


def _grade_caption(classmate: ClassmateState) -> str:
    if classmate["late"]:
        return "late: half"
    return "so far" if classmate["grade"] is None else "grade"


def _paint_foot(canvas: Canvas, classmate: ClassmateState, card: Box) -> None:
    y = card.bottom - 21
    filled = f"Pockets {len(classmate['pockets'])}/{classmate['capacity']}"
    canvas.text(filled, card.left + 16, y, 17, INK, align="left", room=120)
    if len(classmate["legs"]) > 1:
        canvas.text(f"Match {classmate['total']:.2f}", card.x + 12, y, 17, CRIMSON, room=110)
    canvas.text(f"Worth {classmate['worth']}", card.right - 16, y, 17, INK, align="right", room=100)


def _offer_pockets_tip(ui: Ui, guide: TrashGuide, classmate: ClassmateState, seat: int, beside: Box) -> None:
    if ui.readable(f"Pockets {seat}", beside):
        sentences = [
            " ".join([f"{item['value']}: {item['name']}.", *guide.sentences(item["kind"])])
            for item in classmate["pockets"]
        ]
        ui.tip(beside, f"Worth {classmate['worth']}", sentences or ["Empty pockets."])
