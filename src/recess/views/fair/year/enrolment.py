"""The first page: who to be."""

from collections.abc import Callable, Mapping
from functools import partial

from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.content.definitions.years.twists import Pupil
from recess.content.words.twists import twist_effect
from recess.text import counted
from recess.views.fair.ants import ant_sentences
from recess.views.fair.page import button_on
from recess.views.kit.geometry import Box, from_middle
from recess.views.kit.palette import CREAM, GOLD, LEAF, MUTED, NIGHT, PANEL, WELL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.ui import Ui

PUPILS_A_PAGE = 4
_MOST_ANTS = 4


def paint_pupil(
    ui: Ui, content: Content, id: str, colony: Mapping[str, Ant], card: Box, play: Callable[[str], object] | None
) -> None:
    """Without `play`, they are not open yet."""
    canvas = ui.canvas
    pupil = content.pupils[id]
    canvas.panel(card, PANEL, corner=16)
    canvas.text(pupil.name, card.x, card.top + 30, 28, GOLD, room=card.width - 30)
    canvas.picture(portrait(content, "classmate", pupil.classmate), card.x, card.top + 104, 112)
    words = Box(card.left + 14, card.top + 164, card.width - 28, 44)
    ui.prose(pupil.description, words, 15, MUTED, "center")
    ui.prose(twist_effect(content, pupil), words._replace(top=words.bottom + 4, height=72), 17, CREAM, "center")
    _paint_colony(ui, content, id, colony, Box(words.left, card.bottom - 152, words.width, 76))
    move = f"be {id}"
    if play:
        ui.button(move, button_on(card), partial(play, move), label=f"Be {pupil.name}", color=LEAF)
    else:
        canvas.panel(card, NIGHT, rim="none", corner=16, opacity=0.45)
        ui.button(move, button_on(card), None, label="")
        canvas.text(_what_opens(pupil), card.x, button_on(card).y, 20, GOLD, room=card.width - 44)


def _what_opens(pupil: Pupil) -> str:
    return f"Opens after {counted(pupil.wins, 'win')}"


def _paint_colony(ui: Ui, content: Content, pupil: str, colony: Mapping[str, Ant], row: Box) -> None:
    ui.canvas.panel(row, WELL, rim="none")
    step = (row.width - 8) / max(_MOST_ANTS, len(colony))
    for index, (kind, ant) in enumerate(colony.items()):
        box = Box.around(row.x + from_middle(index, len(colony)) * step, row.y, step, row.height)
        ui.canvas.picture(picture_of(content, ant.portrait), box.x, box.y, 64)
        if ui.readable(f"{kind} of {pupil}", box):
            ui.tip(row, ant.name, ant_sentences(content, ant))
