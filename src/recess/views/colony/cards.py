"""In the bar: a card for each ant, and the remover."""

from collections.abc import Callable
from functools import lru_cache, partial

from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.state.colony import CardState, ColonyState
from recess.views.kit.geometry import Box
from recess.views.kit.keys import CARD_ACTIONS
from recess.views.kit.paging import ListPage, page_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, MUTED, NIGHT, PLUM, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import framed
from recess.views.kit.ui import Press, Ui

CARDS_A_PAGE = len(CARD_ACTIONS)
REMOVER = ""
"""What the player holds in place of an ant's id."""
_ROW = Box(114, 8, 744, 110)
_ROW_BESIDE_PAGER = _ROW._replace(width=_ROW.width - 40)
_REMOVER_CARD = Box(864, 8, 66, 110)


def card_page(state: ColonyState, number: int) -> ListPage[CardState]:
    return page_of(state["cards"], number, CARDS_A_PAGE)


def pointed_card(ui: Ui, page: ListPage[CardState]) -> str | None:
    """The kind of its ant."""
    if not ui.focus and not ui.hovers(_ROW):
        return None
    for index, card in enumerate(page.items):
        if ui.points_at(_name_of(card), _box_of(index, page)):
            return card["kind"]
    return None


def paint_card_pager(ui: Ui, page: ListPage[CardState], back: Press, on: Press) -> None:
    if page.pages > 1:
        left = _ROW.right - 36
        ui.button("Previous cards", Box(left, 8, 36, 40), back, label="", icon="up", key="page-back")
        ui.button("Next cards", Box(left, 78, 36, 40), on, label="", icon="down", key="page-on")
        ui.canvas.text(f"{page.number + 1}/{page.pages}", left + 18, 63, 14, room=40)


def paint_cards(
    ui: Ui, content: Content, page: ListPage[CardState], food: int, held: str | None, hold: Callable[[str], None]
) -> None:
    for index, card in enumerate(page.items):
        box = _box_of(index, page)
        ant = content.ants[card["kind"]]
        is_held = card["kind"] == held
        _paint_card(ui, content, card, box, is_held=is_held, affordable=card["cost"] <= food and card["left"] != 0)
        _paint_key_and_choice(ui, box, CARD_ACTIONS[index], is_held=is_held)
        if ui.spot(_name_of(card), box, partial(hold, card["kind"])):
            ui.tip(box, ant.name, _card_sentences(ant, card, food))


def paint_remover(ui: Ui, hold: Press, *, is_held: bool) -> None:
    box = _REMOVER_CARD
    ui.canvas.panel(box, GOLD if is_held else PLUM, corner=10)
    ui.canvas.icon("remover", box.x, box.top + 48, 52)
    ui.canvas.text("Remove", box.x, box.top + 90, 14, INK if is_held else CREAM, room=box.width - 8)
    _paint_key_and_choice(ui, box, "remover", is_held=is_held)
    if ui.spot("Remover", box, hold):
        ui.tip(box, "Remover", ["Takes the outermost ant of a place away. You get no food back."])


def _name_of(card: CardState) -> str:
    return f"Card {card['kind']}"


def _box_of(index: int, page: ListPage[CardState]) -> Box:
    row = _ROW_BESIDE_PAGER if page.pages > 1 else _ROW
    return row.cell(index, CARDS_A_PAGE, gap=4)


def _paint_card(ui: Ui, content: Content, card: CardState, box: Box, *, is_held: bool, affordable: bool) -> None:
    canvas = ui.canvas
    ant = content.ants[card["kind"]]
    paper = _paper(box.width, GOLD if is_held else CREAM, ant.portrait.color or WHITE)
    art = Box.around(box.width / 2, 37, 68, 68)
    face = framed(portrait(content, "ant", card["kind"]), art, box._replace(left=0, top=0), paper)
    canvas.picture(face, box.x, box.y, box.width)
    if not affordable:
        canvas.panel(box, NIGHT, rim="none", corner=10, opacity=0.62)
    canvas.text(ant.name, box.x, box.top + 77, 13, INK if affordable else MUTED, room=box.width - 7)
    color = INK if affordable else CORAL
    if card["left"] is None:
        canvas.icon("food", box.x - 13, box.top + 95, 19, opacity=1 if affordable else 0.6)
        canvas.text(str(card["cost"]), box.x, box.top + 95, 19, color, align="left", room=32)
    else:
        canvas.text(f"{card['left']} left", box.x, box.top + 95, 17, color, room=box.width - 10)


@lru_cache(maxsize=128)
def _paper(width: float, color: str, tint: str) -> str:
    return (
        f'<rect x="1.5" y="1.5" width="{width - 3}" height="107" rx="9" fill="{color}" '
        f'stroke="{INK}" stroke-width="3"/>'
        f'<rect x="6" y="6" width="{width - 12}" height="61" rx="6" fill="{tint}" fill-opacity=".4"/>'
    )


def _paint_key_and_choice(ui: Ui, card: Box, action: str, *, is_held: bool) -> None:
    if is_held:
        ui.canvas.panel(card.grown(2), "none", rim=GOLD)
        ui.canvas.icon("down", card.x, card.bottom + 6, 22)
    label = ui.keys.label(action)
    tab = Box(card.left - 2, card.top - 4, 20 if len(label) == 1 else 44, 20)
    ui.canvas.panel(tab, INK, corner=6)
    ui.canvas.text(label, tab.x, tab.y, 13, room=tab.width - 4)


def _card_sentences(ant: Ant, card: CardState, food: int) -> list[str]:
    price = f"Costs {card['cost']} food." if card["left"] is None else f"{card['left']} in your hand."
    sentences = [f"{price} Armor {ant.armor}.", *ant.abilities()]
    if card["cost"] > food:
        sentences.append(f"You need {card['cost'] - food} more food.")
    return sentences
