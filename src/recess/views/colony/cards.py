"""In the bar: a card for each ant, and the remover."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.words.states import card_sentences, obstacles
from recess.state.colony import CardState, ColonyState
from recess.views.colony.moves import EVICTOR, REMOVER, TOOLS
from recess.views.kit.fonts import shared_size, width_of
from recess.views.kit.geometry import Box
from recess.views.kit.keys import CARD_ACTIONS
from recess.views.kit.paging import ListPage, page_of
from recess.views.kit.palette import BLUE, CORAL, CREAM, GOLD, INK, MUTED, NIGHT, PLUM, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import framed, part
from recess.views.kit.ui import Press, Ui

CARDS_A_PAGE = len(CARD_ACTIONS)
_ROW = Box(112, 8, 736, 110)
_ROW_BESIDE_PAGER = _ROW._replace(width=_ROW.width - 40)
_TRICK_PAPER = "#e3d0ff"
_REMOVER_CARD = Box(854, 8, 78, 110)
_REMOVE = "Remove"
_FEWEST_SLOTS = 6
"""Fewer cards are wider, which gives larger text room."""


class _Sizes(NamedTuple):
    """Of the text on every card."""

    name: float
    price: float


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
    ui: Ui,
    content: Content,
    page: ListPage[CardState],
    state: ColonyState,
    held: str | None,
    hold: Callable[[str], None],
) -> None:
    """With the remover."""
    sizes = _sizes(ui, content, state["cards"], _box_of(0, page).width)
    for index, card in enumerate(page.items):
        box = _box_of(index, page)
        ant = content.ants[card["kind"]]
        is_held = card["kind"] == held
        playable = card["left"] != 0 and not obstacles(content, state, card)
        _paint_face(ui, content, card, box, is_held=is_held, playable=playable)
        _paint_recharge(ui, ant.recharge, card["ready_in"], box)
        ui.canvas.text(ant.name, box.x, box.top + 76, sizes.name, INK if playable else MUTED, room=box.width - 7)
        _paint_price(ui, ant.cost, card, box, sizes.price, playable=playable, affordable=card["cost"] <= state["food"])
        _paint_key_and_choice(ui, box, CARD_ACTIONS[index], is_held=is_held)
        if ui.spot(_name_of(card), box, partial(hold, card["kind"])):
            ui.tip(box, ant.name, card_sentences(content, state, card))
    _paint_remover(ui, partial(hold, REMOVER), sizes.name, held, evicts="evict" in state)


def _sizes(ui: Ui, content: Content, cards: list[CardState], width: float) -> _Sizes:
    names = [content.ants[card["kind"]].name for card in cards]
    on_the_remover = shared_size([_REMOVE], 14 * ui.text_scale, _REMOVER_CARD.width - 7)
    return _Sizes(
        name=shared_size(names, on_the_remover, width - 7),
        price=shared_size(map(_price_of, cards), 18 * ui.text_scale, _price_room(cards[0], width) if cards else 0),
    )


def _price_of(card: CardState) -> str:
    return str(card["cost"]) if card["left"] is None else f"{card['left']} left"


def _price_room(card: CardState, width: float) -> float:
    """A cost has an apple on one side, and may have an arrow on the other."""
    return width - (44 if card["left"] is None else 10)


def _paint_remover(ui: Ui, hold: Press, size: float, held: str | None, *, evicts: bool) -> None:
    box = _REMOVER_CARD
    is_held = held in TOOLS
    label = "Evict" if held == EVICTOR else _REMOVE
    ui.canvas.panel(box, GOLD if is_held else PLUM, corner=10)
    ui.canvas.icon("remover", box.x, box.top + 48, 52)
    ui.canvas.text(label, box.x, box.top + 90, size, INK if is_held else CREAM, room=box.width - 7)
    _paint_key_and_choice(ui, box, "remover", is_held=is_held)
    if ui.spot("Remover", box, hold):
        again = ["Pick it again to evict: that takes a guest away, and leaves its guard."] if evicts else []
        ui.tip(box, "Remover", ["Takes the outermost ant of a place away. You get no food back.", *again])


def _name_of(card: CardState) -> str:
    return f"Card {card['kind']}"


def _box_of(index: int, page: ListPage[CardState]) -> Box:
    if page.pages > 1:
        return _ROW_BESIDE_PAGER.cell(index, CARDS_A_PAGE, gap=4)
    return _ROW.cell(index, max(_FEWEST_SLOTS, len(page.items)), gap=4)


def _paint_face(ui: Ui, content: Content, card: CardState, box: Box, *, is_held: bool, playable: bool) -> None:
    canvas = ui.canvas
    ant = content.ants[card["kind"]]
    is_trick = ant.has("trick")
    usual_paper = _TRICK_PAPER if is_trick else CREAM
    paper = _paper(box.width, GOLD if is_held else usual_paper, ant.portrait.color or WHITE)
    art = Box.around(box.width / 2, 37, 68, 68)
    face = framed(portrait(content, "ant", card["kind"]), art, box._replace(left=0, top=0), paper)
    canvas.picture(face, box.x, box.y, box.width)
    if is_trick:
        canvas.icon("trick", box.right - 15, box.top + 54, 24)
    if not playable:
        canvas.panel(box, NIGHT, rim="none", corner=10, opacity=0.62)


def _paint_recharge(ui: Ui, recharge: int, ready_in: int, box: Box) -> None:
    """In the corner, how long it takes. While it runs, the turns left, over a gauge that fills."""
    canvas = ui.canvas
    if recharge:
        size = 13 * ui.text_scale
        width = min(box.width - 34, width_of(str(recharge), size) + 26)
        tab = Box(box.right - width, box.top, width, 21)
        canvas.panel(tab, INK, corner=8)
        canvas.icon("resting", tab.left + 11, tab.y, 15)
        canvas.text(str(recharge), tab.left + 20, tab.y, size, BLUE, align="left", room=width - 22)
    if ready_in:
        canvas.icon("resting", box.x - 15, box.top + 39, 30)
        canvas.text(str(ready_in), box.x + 15, box.top + 39, 24 * ui.text_scale, WHITE, room=34, outline=True)
    if 0 < ready_in <= recharge:
        gauge = Box(box.left + 10, box.top + 59, box.width - 20, 5)
        canvas.fill(gauge.grown(1), INK)
        canvas.fill(gauge._replace(width=gauge.width * (1 - ready_in / recharge)), BLUE)


def _paint_price(
    ui: Ui, usual: int, card: CardState, box: Box, size: float, *, playable: bool, affordable: bool
) -> None:
    canvas = ui.canvas
    y = box.top + 96
    color = INK if playable else MUTED
    room = _price_room(card, box.width)
    if card["left"] is not None:
        canvas.text(_price_of(card), box.x, y, size, color if card["left"] else CORAL, room=room)
        return
    has_risen = card["cost"] > usual
    width = min(room, width_of(_price_of(card), size))
    left = box.x - (width + (16 if has_risen else 0)) / 2 + 11
    canvas.icon("food", left - 12, y, 19, opacity=1 if playable else 0.6)
    canvas.text(_price_of(card), left, y, size, color if affordable else CORAL, align="left", room=room)
    if has_risen:
        canvas.picture(part("icons/up"), left + width + 9, y, 16, tint=CORAL)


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
    tab = Box(card.left - 2, card.top - 4, (20 if len(label) == 1 else 34) * ui.text_scale**0.5, 22)
    ui.canvas.panel(tab, INK, corner=6)
    ui.label(label, tab.x, tab.y, 13, room=tab.width - 4)
