"""The page before the mountain: the choice of a depth."""

from collections.abc import Callable, Mapping
from functools import partial

from recess.content.catalog import Content
from recess.content.definitions.fair import Depth, Fair
from recess.content.definitions.insects import Ant
from recess.content.definitions.mountain import Mountain
from recess.content.gear import Outfitter
from recess.state.fair import FairState
from recess.views.fair.ants import ant_sentences, paint_cost_and_armor
from recess.views.fair.page import DUSK, button_on, card_of
from recess.views.kit.fonts import wrapped
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, LIME, MUTED, PANEL, PURPLE, WELL
from recess.views.kit.portraits import picture_of
from recess.views.kit.svg import TITLE
from recess.views.kit.ui import Ui
from recess.views.mountain.words import size_of

_OFFER_HEAD = 38


def paint_trailhead(
    ui: Ui, content: Content, outfitter: Outfitter, level: Fair, state: FairState, play: Callable[[str], object]
) -> None:
    canvas = ui.canvas
    canvas.backdrop(TITLE, tint=DUSK)
    for index, (depth, offers) in enumerate(zip(level.depths, state["offers"], strict=True)):
        card = card_of(index, len(level.depths))
        mountain = content.level(f"mountain.{depth.mountain}")
        assert isinstance(mountain, Mountain)
        canvas.panel(card, PANEL, corner=16)
        canvas.text(mountain.name, card.x, card.top + 34, 28, GOLD, room=card.width - 30)
        canvas.text(size_of(mountain), card.x, card.top + 66, 17, CREAM, room=card.width - 30)
        canvas.text(_training(depth), card.x, card.top + 92, 16, LIME, room=card.width - 30)
        recruits = {f"{kind} at {index}": outfitter.ant(kind, depth) for kind in offers}
        _paint_offers(ui, content, recruits, Box(card.left + 14, card.top + 106, card.width - 28, 262))
        move = f"climb {index}"
        ui.button(move, button_on(card), partial(play, move), label="Go in", icon="down", color=PURPLE)


def _paint_offers(ui: Ui, content: Content, recruits: Mapping[str, Ant], area: Box) -> None:
    """The one with more to say gets more of the room."""
    lines = {name: len(wrapped(" ".join(ant.abilities()), 13, area.width - 16)) for name, ant in recruits.items()}
    for_words = area.height - _OFFER_HEAD * len(recruits)
    top = area.top
    for name, ant in recruits.items():
        height = _OFFER_HEAD + for_words * lines[name] / max(1, sum(lines.values()))
        _paint_offer(ui, content, name, ant, area._replace(top=top, height=height - 4))
        top += height


def _paint_offer(ui: Ui, content: Content, name: str, ant: Ant, box: Box) -> None:
    ui.canvas.panel(box, WELL, rim="none")
    ui.canvas.picture(picture_of(content, ant.portrait), box.left + 24, box.top + 17, 38)
    ui.canvas.text(ant.name, box.left + 50, box.top + 18, 20, align="left", room=box.width - 160)
    paint_cost_and_armor(ui.canvas, ant, box.right - 50, box.top + 18, 17)
    ui.prose(" ".join(ant.abilities()), Box(box.left + 8, box.top + 34, box.width - 16, box.height - 34), 15, MUTED)
    if ui.readable(name, box):
        ui.tip(box, ant.name, ant_sentences(content, ant))


def _training(depth: Depth) -> str:
    perks = []
    if depth.armor:
        perks.append(f"armor +{depth.armor}")
    if depth.discount:
        perks.append(f"cost -{depth.discount}")
    return f"Its ants get {' and '.join(perks)}" if perks else "Its ants are ordinary"
