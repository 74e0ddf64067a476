"""The choice of a recruit."""

from collections.abc import Callable, Mapping
from functools import partial

from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.content.words.patches import explained
from recess.views.fair.ants import paint_cost_and_armor
from recess.views.fair.page import DUSK, button_on, card_of
from recess.views.kit.decorations import breathing
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, MUTED, PANEL
from recess.views.kit.portraits import picture_of
from recess.views.kit.svg import TITLE, glow
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

TITLES = ("Who follows the scales home?", "The one that you choose stays for the rest of the week.")


def paint_recruiting(
    ui: Ui, content: Content, timeline: Timeline, recruits: Mapping[str, Ant], play: Callable[[str], object]
) -> None:
    canvas = ui.canvas
    canvas.backdrop(TITLE, tint=DUSK)
    for index, (kind, ant) in enumerate(recruits.items()):
        card = card_of(index, len(recruits))
        canvas.panel(card, PANEL, corner=16)
        x = card.left + 86
        canvas.picture(glow(GOLD), x, card.top + 82, 160, opacity=0.35)
        canvas.figure(picture_of(content, ant.portrait), x, card.top + 138, 128, scale=breathing(timeline, index))
        beside = Box(card.left + 164, card.top + 20, card.width - 176, 120)
        canvas.text(ant.name, beside.x, beside.top + 36, 28, GOLD, room=beside.width)
        paint_cost_and_armor(canvas, ant, beside.x, beside.top + 82, 24)
        _paint_words(ui, content, ant, Box(card.left + 20, card.top + 156, card.width - 40, card.height - 232))
        move = f"recruit {kind}"
        ui.button(move, button_on(card), partial(play, move), label="Recruit", icon="plus", color=LEAF)


def _paint_words(ui: Ui, content: Content, ant: Ant, box: Box) -> None:
    """The rules have all the room that they need, and the joke comes only if it fits as well."""
    top = ui.prose(" ".join(explained(content, ant)), box, 18, CREAM, "center") + 8
    if ui.height_of(ant.description, 15, box.width) <= box.bottom - top:
        ui.prose(ant.description, box._replace(top=top, height=box.bottom - top), 15, MUTED, "center")
