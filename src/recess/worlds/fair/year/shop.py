"""The swap shop."""

import math
from collections.abc import Iterator
from dataclasses import replace

from recess.components.common.layers import TRASH
from recess.content.catalog import Content
from recess.content.definitions.years.term import STICKER, Term
from recess.text import quoted, suggestion
from recess.worlds.fair.workbench import without
from recess.worlds.fair.year.draws import draw_shop
from recess.worlds.fair.year.week import SchoolWeek
from recess.worlds.world import IllegalMove


class SwapShop:
    def __init__(self, content: Content, term: Term, week: SchoolWeek) -> None:
        self._content = content
        self._term = term
        self._week = week

    def stock(self) -> dict[tuple[str, str], int]:
        """The prices, by kind and id."""
        shop = self._week.shop
        trash = {(TRASH, id): self._priced(self._term.trash_price) for id in shop.trash}
        stickers = {(STICKER, id): self._priced(self._content.stickers[id].price) for id in shop.stickers}
        return stickers | trash

    def restock_price(self) -> int:
        return self._term.restock * (self._week.shop.restocks + 1)

    def offer_for(self, item: str) -> int:
        """Never more than it costs, or buying and selling would print money."""
        offer = math.ceil(self._content.trash[item].value * self._term.resale / 100)
        return min(offer, self._priced(self._term.trash_price))

    def offer_for_sticker(self, id: str) -> int:
        price = self._content.stickers[id].price
        return min(math.ceil(price * self._term.resale / 100), self._priced(price))

    def legal(self) -> Iterator[str]:
        money = self._week.money
        yield from (f"buy {kind} {id}" for (kind, id), price in self.stock().items() if price <= money)
        yield from (f"sell {item}" for item in dict.fromkeys(self._week.stash))
        yield from (f"peel {id}" for id in self._week.stickers)
        if self.restock_price() <= money:
            yield "restock"

    def buy(self, kind: str, id: str) -> None:
        week = self._week
        stock = self.stock()
        if (kind, id) not in stock:
            wares = [f"{kind} {id}" for kind, id in stock]
            raise IllegalMove(f"The shop has no {quoted(f'{kind} {id}')}; {suggestion(f'{kind} {id}', wares)}")
        self._pay(stock[kind, id])
        if kind == STICKER:
            week.stickers += (id,)
            week.shop = replace(week.shop, stickers=without(week.shop.stickers, id))
        else:
            week.stash += (id,)
            week.shop = replace(week.shop, trash=without(week.shop.trash, id))

    def sell(self, item: str) -> None:
        week = self._week
        if item not in week.stash:
            raise IllegalMove(f"You have no spare {quoted(item)}; {suggestion(item, week.stash)}")
        week.money += self.offer_for(item)
        week.stash = without(week.stash, item)

    def peel(self, id: str) -> None:
        week = self._week
        if id not in week.stickers:
            raise IllegalMove(f"You have no sticker {quoted(id)}; {suggestion(id, week.stickers)}")
        week.money += self.offer_for_sticker(id)
        week.stickers = without(week.stickers, id)

    def restock(self) -> None:
        week = self._week
        self._pay(self.restock_price())
        week.shop = draw_shop(self._term, week, week.shop.restocks + 1)

    def _priced(self, usual: int) -> int:
        return math.ceil(usual * self._term.prices / 100)

    def _pay(self, price: int) -> None:
        if price > self._week.money:
            raise IllegalMove(f"That costs {price} lunch money, and you have {self._week.money}.")
        self._week.money -= price
