"""For a player who stands on a piece with full pockets: a control for each item that could make room."""

import math
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from recess.state.yard import ItemState, LitterState, YardState, player_in, swap_move, underfoot
from recess.text import without_article
from recess.views.kit.decorations import badge
from recess.views.kit.geometry import Box
from recess.views.kit.keys import CARD_ACTIONS
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PLUM, WHITE
from recess.views.kit.ui import Ui
from recess.views.yard.guide import TrashGuide
from recess.views.yard.pockets import MOST_POCKETS, offer_item_tip
from recess.views.yard.worth import value_badge

_HEAD = 62
_ROW = 62
_MOST_WITH_WORDS = 4
_MOST_COLUMNS = 10
_CONTROL_WIDTH = 214
_MARGIN = 50
"""At the top and the bottom of the board, for what the corners show."""


class SwapPanel(NamedTuple):
    trash: LitterState
    kind: str
    items: list[ItemState]
    box: Box


def swap_panel_for(state: YardState, area: Box, player: Box, banner: Box | None) -> SwapPanel | None:
    """In the half of the board where the player is not, and clear of a hint. None if there is no swap to make."""
    trash = underfoot(state)
    if trash is None or trash["kind"] is None or not trash.get("swaps"):
        return None
    items = player_in(state)["pockets"][:MOST_POCKETS]
    columns, rows = _grid_for(items)
    width = 20 + _CONTROL_WIDTH * min(_MOST_WITH_WORDS, max(3, columns))
    height = _HEAD + _ROW * rows + 4
    is_at_top = player.y > area.y
    top = area.top + _MARGIN if is_at_top else area.bottom - _MARGIN - height
    box = Box(area.x - width / 2, top, width, height)
    if banner and box.overlaps(banner):
        box = box._replace(top=banner.bottom + 4 if is_at_top else banner.top - 4 - height)
    return SwapPanel(trash, trash["kind"], items, box)


def paint_swap_panel(
    ui: Ui, guide: TrashGuide, panel: SwapPanel, hinted: str | None, swap: Callable[[int], None]
) -> None:
    box = panel.box
    columns, rows = _grid_for(panel.items)
    ui.canvas.panel(box, CREAM, corner=14)
    ui.spot("Pockets full", box, None)  # So that a click beside a control is no walk.
    _paint_head(ui, guide, panel, box._replace(height=_HEAD))
    allowed = {each["pocket"] for each in panel.trash["swaps"]}
    grid = Box(box.left + 10, box.top + _HEAD, box.width - 20, _ROW * rows - 6)
    for pocket, item in enumerate(panel.items):
        control = grid.cell(pocket, columns, rows, gap=6)
        name = f"Swap pocket {pocket + 1}"
        is_hinted = hinted == swap_move(pocket)
        press = partial(swap, pocket) if pocket in allowed else None
        ui.button(name, control, press, label="", color=GOLD if is_hinted else PLUM)
        _paint_piece(ui, guide, item["kind"], item["value"], control.left + 32, control.y - 2)
        if len(panel.items) <= _MOST_WITH_WORDS:
            _paint_words(ui, guide, item, control, is_hinted=is_hinted, is_allowed=pocket in allowed)
        if pocket < len(CARD_ACTIONS):
            badge(ui.canvas, ui.keys.label(CARD_ACTIONS[pocket]), control.right - 12, control.top + 4, 12, WHITE)
        if ui.points_at(name, control):
            offer_item_tip(ui, guide, item, control)


def _grid_for(items: list[ItemState]) -> tuple[int, int]:
    """Columns and rows."""
    columns = min(len(items), _MOST_COLUMNS)
    return columns, math.ceil(len(items) / columns)


def _paint_head(ui: Ui, guide: TrashGuide, panel: SwapPanel, head: Box) -> None:
    canvas = ui.canvas
    grow = ui.text_scale**0.5
    _paint_piece(ui, guide, panel.kind, panel.trash["value"], head.left + 42, head.y)
    title = f"Pockets full: swap the {without_article(guide.name(panel.kind))} for..."
    gear = f"{guide.summary(panel.kind)}. " if guide.tells_of_gear else ""
    left = head.left + 82
    room = head.right - 12 - left
    canvas.text(title, left, head.top + 20, 19 * grow, INK, align="left", room=room)
    canvas.text(
        f"{gear}Pick what to put down, or walk on.", left, head.top + 43, 14 * grow, PLUM, align="left", room=room
    )


def _paint_piece(ui: Ui, guide: TrashGuide, kind: str, value: int, x: float, y: float) -> None:
    ui.canvas.picture(guide.picture(kind), x, y, 42)
    value_badge(ui.canvas, value, x + 16, y + 13)
    guide.paint_gear_badge(ui.canvas, kind, x - 17, y + 13, 22)


def _paint_words(
    ui: Ui, guide: TrashGuide, item: ItemState, control: Box, *, is_hinted: bool, is_allowed: bool
) -> None:
    words = guide.summary(item["kind"]) if guide.tells_of_gear else item["name"]
    color = CREAM
    if not is_allowed:
        words = "The rest would not fit"
        color = MUTED
    if is_hinted:
        color = INK
    room = Box(control.left + 68, control.top + 4, control.width - 88, control.height - 10)
    sizes = [size / ui.text_scale for size in range(round(14 * ui.text_scale), 11, -1)]
    size = next((size for size in sizes if len(ui.lines(words, size, room.width)) <= 2), sizes[-1])
    ui.centred_prose(words, room, size, color)
