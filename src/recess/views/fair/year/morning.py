"""The morning's page: the timetables to choose from."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.colony import DRY
from recess.content.definitions.terrain import by_letter
from recess.content.twisting import Twister, Twists
from recess.content.words.gear_summary import gear_summary
from recess.content.words.patches import explained
from recess.content.words.twists import twist_effect
from recess.state.year import GiftState, TimetableState
from recess.views.fair.page import button_on
from recess.views.fair.tonight import paint_bees
from recess.views.kit.canvas import Canvas
from recess.views.kit.emblems import sign_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import BLUE, CORAL, CREAM, GOLD, LEAF, LIME, PANEL, PLUM, SAND, WELL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.ui import Ui

_MOST_BEES = 5
_TEXT_SIZE = 16


class _Row(NamedTuple):
    picture: str
    heading: str
    words: str


class TimetableCard:
    """Its words are worked out once."""

    def __init__(self, twister: Twister, twists: Twists, number: int, timetable: TimetableState) -> None:
        content = twister.content
        self._move = f"attend {number}"
        self._timetable = timetable
        self._rows = [_yard_row(twister, twists, timetable["yard"])]
        if rule := timetable["rule"]:
            day_rule = content.day_rules[rule]
            self._rows.append(_Row(sign_of(content, day_rule), day_rule.name, twist_effect(content, day_rule)))
            twists = (*twists, f"day-rule.{rule}")
        self._lure = 100
        if gift := timetable["gift"]:
            self._rows.append(_gift_row(twister, gift))
            self._lure = content.rewards[gift["reward"]].bees
        self._content = twister.night_content(twists)

    def paint(self, ui: Ui, card: Box, play: Callable[[str], object]) -> None:
        ui.canvas.panel(card, PANEL, corner=16)
        inside = Box(card.left + 14, card.top + 12, card.width - 28, card.height - 88)
        for index, row in enumerate(self._rows):
            self._paint_row(ui, row, inside.cell(index, 1, 4, gap=6))
        self._paint_night(ui, inside.cell(3, 1, 4, gap=6))
        ui.button(self._move, button_on(card), partial(play, self._move), label="Go to school", icon="sun", color=LEAF)

    def _paint_row(self, ui: Ui, row: _Row, box: Box) -> None:
        ui.canvas.panel(box, WELL, rim="none")
        ui.canvas.picture(row.picture, box.left + 42, box.y, 64)
        words = Box(box.left + 84, box.top + 31, box.width - 94, box.height - 31)
        ui.canvas.text(row.heading, words.left, box.top + 18, 20, GOLD, align="left", room=words.width)
        is_cramped = ui.abridged_prose(row.words, words, _TEXT_SIZE, "Point here for more.")
        if ui.readable(f"{row.heading} of {self._move}", box) and is_cramped:
            ui.tip(box, row.heading, [row.words])

    def _paint_night(self, ui: Ui, box: Box) -> None:
        tonight = self._timetable["tonight"]
        ui.canvas.panel(box, WELL, rim="none")
        _paint_map(ui.canvas, self._content, tonight["map"], Box(box.left + 8, box.y - 20, 68, 40))
        ui.canvas.text("Tonight", box.left + 84, box.top + 19, 20, GOLD, align="left")
        threat = sum(self._content.bees[crowd["kind"]].price * crowd["count"] for crowd in tonight["bees"])
        ui.canvas.text(f"Danger {threat}", box.left + 84, box.top + 44, 15, CREAM, align="left", room=130)
        if self._lure != 100:
            color = CORAL if self._lure > 100 else LIME
            ui.canvas.text(f"Gift: {self._lure - 100:+}% bees", box.left + 84, box.top + 65, 15, color, align="left")
        summary = box._replace(width=214)
        if ui.readable(f"Danger of {self._move}", summary):
            ui.tip(summary, f"Danger {threat}", self._about_danger())
        bees = Box(box.left + 220, box.y - 36, box.width - 228, 72)
        places = min(_MOST_BEES, max(2, int(bees.width // 58)))
        paint_bees(ui, self._content, tonight["bees"], bees, places, of=self._move)

    def _about_danger(self) -> list[str]:
        sentences = ["How strong tonight's bees are, all together. The higher, the harder."]
        if self._lure != 100:
            more_or_fewer = "more" if self._lure > 100 else "fewer"
            sentences.append(
                f"That counts in this timetable's gift, which brings {abs(self._lure - 100)}% {more_or_fewer} bees."
            )
        return [*sentences, "The little map shows tonight's tunnels, with water in blue."]


def _yard_row(twister: Twister, twists: Twists, id: str) -> _Row:
    content = twister.content
    yard = twister.yard(id, twists)
    rivals = [portrait(content, "classmate", rival) for rival in yard.classmates[1:]]
    picture = rivals[-1] if rivals and not yard.patrol else portrait(content, "teacher", yard.teacher)
    return _Row(picture, f"Recess: {yard.name}", yard.description)


def _gift_row(twister: Twister, gift: GiftState) -> _Row:
    content = twister.content
    reward = content.rewards[gift["reward"]]
    things = list(_things_in(twister, gift))
    if len(things) == 1 and not (reward.money or reward.hearts):
        return things[0]._replace(heading=f"Gift: {things[0].heading}")
    if things:
        words = " ".join(f"{thing.heading}: {thing.words}" for thing in things)
        return _Row(things[0].picture, f"Gift: {reward.contents()}", words)
    heading = f"Gift: {reward.contents()}" if reward.money or reward.hearts else reward.name
    return _Row(sign_of(content, reward), heading, reward.description)


def _things_in(twister: Twister, gift: GiftState) -> Iterator[_Row]:
    content = twister.content
    for id in gift["stickers"]:
        sticker = content.stickers[id]
        yield _Row(sign_of(content, sticker), f"the sticker {sticker.name}", twist_effect(content, sticker))
    for id in gift["ants"]:
        ant = twister.ant(id, (), ())
        words = " ".join([f"Costs {ant.cost}.", *explained(content, ant)])
        yield _Row(picture_of(content, ant.portrait), f"{ant.name} joins you", words)
    for id in gift["trash"]:
        yield _Row(portrait(content, "trash", id), content.trash[id].name, f"{gear_summary(content, id)}.")


def _paint_map(canvas: Canvas, content: Content, rows: list[str], box: Box) -> None:
    wet = {letter for letter, id in by_letter(content.grounds).items() if content.grounds[id].wet}
    for index, letter in enumerate("".join(rows)):
        color = BLUE if letter in wet else PLUM
        canvas.fill(box.cell(index, len(rows[0]), len(rows), gap=2), SAND if letter == DRY else color)
