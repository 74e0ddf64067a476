"""The colony's own stickers, in the evening."""

from collections.abc import Callable
from functools import partial

from recess.content.catalog import Content
from recess.state.year import YearState
from recess.views.kit.emblems import sign_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, GOLD, WELL
from recess.views.kit.ui import Ui

_ROW = Box(624, 82, 258, 40)


def paint_sticker_row(
    ui: Ui, content: Content, state: YearState, held: str | None, hold: Callable[[str], None]
) -> str | None:
    """Those that there is no room for are on red. Returns the one that the player points at."""
    stickers = state["stickers"]
    places = max(state["sticker_slots"], len(stickers))
    width = min(_ROW.height + 4, _ROW.width / max(1, places))
    pointed = None
    for index in range(places):
        box = Box(_ROW.right - (places - index) * width, _ROW.top, width - 3, _ROW.height)
        ui.canvas.panel(box, WELL if index < state["sticker_slots"] else CORAL, rim="none", corner=10)
        if index >= len(stickers):
            if ui.hovers(box):
                ui.tip(box, "Room for a sticker", ["They come from the swap shop, from gifts and from hoards."])
            continue
        id = stickers[index]
        if id == held:
            ui.canvas.panel(box, GOLD, rim="none", corner=10)
        ui.canvas.picture(sign_of(content, content.stickers[id]), box.x, box.y, box.width - 4)
        if ui.spot(f"Sticker {id}", box, partial(hold, id)):
            pointed = id
    return pointed
