"""How a school week stands: in the bar above its pages, and in a corner of its stages."""

from itertools import zip_longest

from recess.content.catalog import Content
from recess.content.definitions.years.term import Term
from recess.content.words.patches import explained
from recess.state.year import YearState
from recess.views.fair.calendar import CalendarDay, paint_calendar
from recess.views.fair.year.twists import paint_twists, twist_lines
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CORAL, CREAM, GOLD, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_BOSS = Box(668, 6, 54, 50)
_HEARTS = Box(730, 10, 104, 42)
_MONEY = Box(840, 10, 88, 42)
_TWISTS = Box(936, 11, 336, 40)
_FEW_HEARTS = 3
_SHORT_NAME = 3


def paint_bar(ui: Ui, content: Content, term: Term, state: YearState) -> None:
    """`content` is the night's."""
    nights = [entry["night"] for entry in state["diary"]]
    days = [CalendarDay(day.name[:_SHORT_NAME], night) for day, night in zip_longest(term.days, nights)]
    paint_calendar(ui.canvas, days, state["day"], width=400)
    if boss := state["boss"]:
        ui.canvas.picture(portrait(content, "bee", boss), _BOSS.x, _BOSS.y, _BOSS.width)
        if ui.readable("Boss", _BOSS):
            ui.tip(_BOSS, boss_heading(content, term, boss), boss_sentences(content, boss))
    for box in (_HEARTS, _MONEY):
        ui.canvas.panel(box, WELL, rim="none")
    hearts = f"{state['hearts']}/{state['full_hearts']}"
    _paint_count(ui.canvas, "life", hearts, _HEARTS, CORAL if state["hearts"] <= _FEW_HEARTS else CREAM)
    _paint_count(ui.canvas, "money", str(state["money"]), _MONEY, GOLD)
    if ui.readable("Hearts", _HEARTS):
        ui.tip(_HEARTS, "Hearts", ["They have to last all week. Each bee that gets through takes one."])
    if ui.readable("Lunch money", _MONEY):
        ui.tip(_MONEY, "Lunch money", ["For the swap shop, in the evening. Beaten bees pay it."])
    paint_twists(ui, content, state["twists"], _TWISTS)


def paint_status(ui: Ui, content: Content, term: Term, state: YearState, top_right: Point) -> None:
    """A night shows its own food and hearts."""
    counts = [("money", state["money"], GOLD)]
    if state["phase"] != "night":
        counts = [("life", state["hearts"], CREAM), ("food", state["food"], GOLD), *counts]
    width = 124 + 66 * len(counts)
    box = Box(top_right[0] - width, top_right[1], width, 36)
    day = term.days[state["day"]].name
    ui.canvas.panel(box, WELL)
    ui.canvas.text(day, box.left + 12, box.y, 18, align="left", room=108)
    for index, (icon, count, color) in enumerate(counts):
        _paint_count(ui.canvas, icon, str(count), Box(box.left + 118 + 66 * index, box.top, 70, box.height), color)
    if ui.readable("Week", box):
        standing = f"Hearts: {state['hearts']}. Food for tonight: {state['food']}. Lunch money: {state['money']}."
        ui.tip(box, day, [standing, *twist_lines(content, state["twists"])])


def boss_heading(content: Content, term: Term, boss: str) -> str:
    days = [day.name for day in term.days if day.boss]
    name = content.bees[boss].name
    return f"The bee to beat on {days[0]} night: {name}" if days else name


def boss_sentences(content: Content, boss: str) -> list[str]:
    bee = content.bees[boss]
    return [f"Armor {bee.armor}.", *explained(content, bee)]


def _paint_count(canvas: Canvas, icon: str, words: str, box: Box, color: str) -> None:
    size = box.height * 0.68
    canvas.icon(icon, box.left + 6 + size / 2, box.y, size)
    canvas.text(words, box.left + 10 + size, box.y, 20, color, align="left", room=box.width - size - 14)
