"""The pages before and after the mountain: the choice of a depth, and the choice of a recruit."""

from collections.abc import Callable, Mapping
from functools import partial

from recess.content.catalog import Content
from recess.content.definitions.fair import Depth, Fair
from recess.content.definitions.insects import Ant
from recess.content.definitions.mountain import Mountain
from recess.content.gear import Outfitter
from recess.state.fair import FairState
from recess.views.fair.pieces import ant_sentences, paint_cost_and_armor
from recess.views.kit.decorations import breathing
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, LIME, MUTED, PANEL, PURPLE, WELL
from recess.views.kit.portraits import picture_of
from recess.views.kit.svg import TITLE, glow
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui
from recess.views.mountain.words import size_of

_DUSK = "#5a4c6a"


def paint_trailhead(
    ui: Ui, content: Content, outfitter: Outfitter, level: Fair, state: FairState, play: Callable[[str], object]
) -> None:
    canvas = ui.canvas
    canvas.backdrop(TITLE, tint=_DUSK)
    for index, (depth, offers) in enumerate(zip(level.depths, state["offers"], strict=True)):
        card = _card(index, len(level.depths))
        mountain = content.level(f"mountain.{depth.mountain}")
        assert isinstance(mountain, Mountain)
        canvas.panel(card, PANEL, corner=16)
        canvas.text(mountain.name, card.x, card.top + 34, 28, GOLD, room=card.width - 30)
        canvas.text(size_of(mountain), card.x, card.top + 66, 17, CREAM, room=card.width - 30)
        canvas.text(_training(depth), card.x, card.top + 92, 16, LIME, room=card.width - 30)
        for row, kind in enumerate(offers):
            box = Box(card.left + 14, card.top + 112 + 84 * row, card.width - 28, 78)
            _paint_offer(ui, content, f"{kind} at {index}", outfitter.ant(kind, depth), box)
        move = f"climb {index}"
        ui.button(move, _button_on(card), partial(play, move), label="Go in", icon="down", color=PURPLE)


def recruits_on_offer(outfitter: Outfitter, level: Fair, state: FairState) -> dict[str, Ant]:
    """Those of the depth at which the scales were found today."""
    depth = state["diary"][-1]["depth"]
    assert depth is not None
    return {kind: outfitter.ant(kind, level.depths[depth]) for kind in state["offers"][depth]}


def paint_recruiting(
    ui: Ui, content: Content, timeline: Timeline, recruits: Mapping[str, Ant], play: Callable[[str], object]
) -> None:
    canvas = ui.canvas
    canvas.backdrop(TITLE, tint=_DUSK)
    for index, (kind, ant) in enumerate(recruits.items()):
        card = _card(index, len(recruits))
        canvas.panel(card, PANEL, corner=16)
        canvas.text(ant.name, card.x, card.top + 34, 28, GOLD, room=card.width - 30)
        canvas.picture(glow(GOLD), card.x, card.top + 136, 220, opacity=0.35)
        canvas.figure(picture_of(content, ant.portrait), card.x, card.top + 200, 150, scale=breathing(timeline, index))
        paint_cost_and_armor(canvas, ant, card.x, card.top + 228, 24)
        words = Box(card.left + 20, card.top + 252, card.width - 40, 72)
        below = ui.prose(" ".join(ant.abilities()), words, 17, CREAM, "center")
        ui.prose(ant.description, words._replace(top=below + 4, height=card.bottom - 74 - below), 15, MUTED, "center")
        if ui.hovers(card._replace(height=card.height - 74)):
            ui.tip(words, ant.name, ant_sentences(content, ant))
        move = f"recruit {kind}"
        ui.button(move, _button_on(card), partial(play, move), label="Recruit", icon="plus", color=LEAF)


def _card(index: int, count: int) -> Box:
    return Box.around(SCREEN.x, 394, min(1240, 380 * count), 440).cell(index, count, gap=16)


def _button_on(card: Box) -> Box:
    return Box(card.left + 14, card.bottom - 68, card.width - 28, 54)


def _paint_offer(ui: Ui, content: Content, name: str, ant: Ant, box: Box) -> None:
    ui.canvas.panel(box, WELL, rim="none")
    ui.canvas.picture(picture_of(content, ant.portrait), box.left + 42, box.y, 70)
    ui.canvas.text(ant.name, box.left + 84, box.top + 20, 20, align="left", room=box.width - 190)
    paint_cost_and_armor(ui.canvas, ant, box.right - 50, box.top + 20, 17)
    ui.prose(" ".join(ant.abilities()), Box(box.left + 84, box.top + 36, box.width - 92, 38), 13, MUTED)
    if ui.readable(name, box):
        ui.tip(box, ant.name, ant_sentences(content, ant))


def _training(depth: Depth) -> str:
    perks = []
    if depth.armor:
        perks.append(f"armor +{depth.armor}")
    if depth.discount:
        perks.append(f"cost -{depth.discount}")
    return f"Its ants get {' and '.join(perks)}" if perks else "Its ants are ordinary"
