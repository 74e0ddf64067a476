"""The morning's page: the plan of the day."""

from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.content.definitions.yard import Yard
from recess.state.fair import FairState
from recess.views.fair.page import DAWN, paint_title
from recess.views.fair.tonight import paint_bees
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, from_middle
from recess.views.kit.palette import GOLD, PANEL, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import TITLE, part
from recess.views.kit.ui import Ui

_RECESS, _AFTER_SCHOOL, _NIGHT = (Box(70, 176, 1140, 296).cell(index, 3, gap=20) for index in range(3))
_MOUNTAIN_PLAN = "Find the golden scales to recruit an ant. The Wumpus takes a piece of your trash."
_MOST_BEES = 5


def paint_morning(ui: Ui, content: Content, level: Fair, state: FairState) -> None:
    day = level.days[state["day"]]
    yard = content.level(f"yard.{day.yard}")
    assert isinstance(yard, Yard)
    tonight = state["tonight"]
    is_last = state["day"] + 1 == len(level.days)
    ui.canvas.backdrop(TITLE, tint=DAWN)
    paint_title(ui.canvas, day.name, "Win tonight, and the project goes to the fair." if is_last else "Today's plan")
    _paint_card(ui, _RECESS, "sun", "Recess", f"{yard.description} Your grade buys food, and your trash is gear.")
    _paint_card(ui, _AFTER_SCHOOL, "mountain", "After school", _MOUNTAIN_PLAN)
    _paint_card(ui, _NIGHT, "night", "Night", f"{tonight['description']} A lost night costs a heart.")

    rivals = [portrait(content, "classmate", id) for id in yard.classmates[1:4]]
    _paint_pictures(ui.canvas, _RECESS, [portrait(content, "teacher", yard.teacher), *rivals])
    _paint_pictures(ui.canvas, _AFTER_SCHOOL, [part("icons/scales"), part("bodies/wumpus")])
    places = min(_MOST_BEES, len({crowd["kind"] for crowd in tonight["bees"]}))
    paint_bees(ui, content, tonight["bees"], Box.around(_NIGHT.x, _NIGHT.top + 132, 64 * places, 76), places)


def _paint_card(ui: Ui, card: Box, icon: str, title: str, words: str) -> None:
    ui.canvas.panel(card, PANEL, corner=16)
    ui.canvas.icon(icon, card.left + 44, card.top + 40, 48)
    ui.canvas.text(title, card.left + 80, card.top + 40, 28, GOLD, align="left")
    ui.canvas.panel(Box(card.left + 16, card.top + 74, card.width - 32, 116), WELL, rim="none")
    ui.prose(words, Box(card.left + 20, card.top + 200, card.width - 40, 88), 17)


def _paint_pictures(canvas: Canvas, card: Box, pictures: list[str]) -> None:
    for index, picture in enumerate(pictures):
        canvas.picture(picture, card.x + from_middle(index, len(pictures)) * 82, card.top + 132, 88)
