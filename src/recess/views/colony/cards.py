"""In the bar: a card for each ant, and the remover."""

from collections.abc import Callable
from functools import lru_cache, partial

from recess.content.catalog import Content
from recess.content.state_words import card_sentences, obstacles
from recess.state.colony import CardState, ColonyState
from recess.views.kit.geometry import Box
from recess.views.kit.keys import CARD_ACTIONS
from recess.views.kit.paging import ListPage, page_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, MUTED, NIGHT, PLUM, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import framed, part
from recess.views.kit.ui import Press, Ui

CARDS_A_PAGE = len(CARD_ACTIONS)
REMOVER = ""
"""What the player holds in place of an ant's id."""
_ROW = Box(114, 8, 744, 110)
_ROW_BESIDE_PAGER = _ROW._replace(width=_ROW.width - 40)
_TRICK_PAPER = "#e3d0ff"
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
    ui: Ui,
    content: Content,
    page: ListPage[CardState],
    state: ColonyState,
    held: str | None,
    hold: Callable[[str], None],
) -> None:
    for index, card in enumerate(page.items):
        box = _box_of(index, page)
        ant = content.ants[card["kind"]]
        is_held = card["kind"] == held
        playable = card["left"] != 0 and not obstacles(content, state, card)
        _paint_face(ui, content, card, box, is_held=is_held, playable=playable)
        _paint_price(ui, ant.cost, card, box, playable=playable, affordable=card["cost"] <= state["food"])
        _paint_key_and_choice(ui, box, CARD_ACTIONS[index], is_held=is_held)
        if ui.spot(_name_of(card), box, partial(hold, card["kind"])):
            ui.tip(box, ant.name, card_sentences(content, state, card))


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
        canvas.icon("trick", box.right - 14, box.top + 14, 24)
    if not playable:
        canvas.panel(box, NIGHT, rim="none", corner=10, opacity=0.62)
    if card["ready_in"]:
        canvas.icon("resting", box.x - 14, box.top + 40, 32)
        canvas.text(str(card["ready_in"]), box.x + 15, box.top + 40, 26, WHITE, room=34, outline=True)
    canvas.text(ant.name, box.x, box.top + 77, 13, INK if playable else MUTED, room=box.width - 7)


def _paint_price(ui: Ui, usual: int, card: CardState, box: Box, *, playable: bool, affordable: bool) -> None:
    canvas = ui.canvas
    y = box.top + 95
    color = INK if playable else MUTED
    if card["left"] is not None:
        canvas.text(f"{card['left']} left", box.x, y, 17, color if card["left"] else CORAL, room=box.width - 10)
        return
    has_risen = card["cost"] > usual
    x = box.x - 6 if has_risen else box.x
    canvas.icon("food", x - 13, y, 19, opacity=1 if playable else 0.6)
    canvas.text(str(card["cost"]), x, y, 19, color if affordable else CORAL, align="left", room=24 if has_risen else 32)
    if has_risen:
        canvas.picture(part("icons/up"), box.right - 13, y, 18, tint=CORAL)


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
