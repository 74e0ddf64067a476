"""The swap shop, below the tray."""

from collections.abc import Callable
from functools import cache, partial
from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.years.term import STICKER
from recess.content.words.gear_summary import gear_summary
from recess.state.year import ShopState, WareState
from recess.views.fair.section import Section
from recess.views.kit.emblems import sign_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, MUTED, PLUM, TEAL, WELL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

_BOX = Box(20, 302, 300, 316)
_ROWS = 5
_BUTTONS = Box(_BOX.left + 10, _BOX.bottom - 46, _BOX.width - 20, 38)


class Sale(NamedTuple):
    move: str
    price: int


class ShopCounter:
    def __init__(self, content: Content, play: Callable[[str], object]) -> None:
        self._content = content
        self._play = play
        self._section = Section(_BOX, "Swap shop")
        self._summary = cache(partial(gear_summary, content))
        self._shelves: list[WareState] = []

    def paint(self, ui: Ui, shop: ShopState, money: int, sale: Sale | None) -> WareState | None:
        """Returns the ware that the player points at."""
        if any(ware not in self._shelves for ware in shop["stock"]):
            self._shelves = shop["stock"]  # Otherwise what is sold leaves a gap, and nothing moves under the mouse.
        self._section.paint(ui.canvas)
        inside = self._section.inside._replace(height=_BUTTONS.top - 6 - self._section.inside.top)
        pointed = None
        for index, ware in enumerate(self._shelves):
            row = inside.cell(index, 1, max(_ROWS, len(self._shelves)), gap=3)
            if ware not in shop["stock"]:
                ui.canvas.panel(row, WELL, rim="none", opacity=0.6)
            elif self._paint_ware(ui, ware, row, can_pay=ware["price"] <= money):
                pointed = ware
        self._paint_buttons(ui, shop, money, sale)
        return pointed

    def picture(self, ware: WareState) -> str:
        if ware["kind"] != STICKER:
            return portrait(self._content, "trash", ware["id"])
        return sign_of(self._content, self._content.stickers[ware["id"]])

    def _paint_ware(self, ui: Ui, ware: WareState, row: Box, *, can_pay: bool) -> bool:
        canvas = ui.canvas
        thing = self._content.definitions[ware["kind"]][ware["id"]]
        left = row.left + row.height + 6
        canvas.panel(row, CREAM if can_pay else WELL, corner=9)
        canvas.picture(self.picture(ware), row.left + 3 + row.height / 2, row.y, row.height - 8)
        words = self._summary(ware["id"]) if ware["kind"] != STICKER else "Sticker"
        canvas.text(
            thing.name, left, row.y - 7, 15, INK if can_pay else CREAM, align="left", room=row.right - 58 - left
        )
        canvas.text(words, left, row.y + 10, 12, PLUM if can_pay else MUTED, align="left", room=row.right - 6 - left)
        canvas.icon("money", row.right - 46, row.y - 7, 18)
        canvas.text(str(ware["price"]), row.right - 20, row.y - 7, 17, INK if can_pay else CORAL, room=30)
        move = f"buy {ware['kind']} {ware['id']}"
        return ui.spot(move, row, partial(self._play, move))

    def _paint_buttons(self, ui: Ui, shop: ShopState, money: int, sale: Sale | None) -> None:
        ui.button(
            "Sell",
            _BUTTONS.cell(0, 2, gap=6),
            partial(self._play, sale.move) if sale else None,
            label=f"Sell for {sale.price}" if sale else "Sell",
            color=GOLD,
            tip="" if sale else "Pick a piece of spare trash or one of your stickers first.",
        )
        ui.button(
            "restock",
            _BUTTONS.cell(1, 2, gap=6),
            partial(self._play, "restock") if shop["restock"] <= money else None,
            label=f"Restock: {shop['restock']}",
            color=TEAL,
        )
