"""An evening's fitting and shopping, worked out by trying each thing."""

from dataclasses import replace

from recess.bots.advice import Hint
from recess.bots.fair.refitting import moves_between
from recess.bots.fair.year.appraisal import Appraisal
from recess.bots.fair.year.outfits import bench_for, with_trash
from recess.content.definitions.years.term import STICKER
from recess.content.twisting import Twister
from recess.state.year import ShopState, WareState
from recess.text import without_article
from recess.worlds.fair.week_world import NEXT
from recess.worlds.fair.workbench import without
from recess.worlds.fair.year.week import SchoolWeek

_WORTH_ITS_PRICE = 0.05
"""In armor for each coin. Less is better saved for tomorrow."""
_DEAREST_RESTOCK = 15
"""Beyond this it waits for tomorrow's stock, which is free."""


class Evening:
    def __init__(self, twister: Twister, appraisal: Appraisal, week: SchoolWeek, shop: ShopState, money: int) -> None:
        self._twister = twister
        self._content = twister.content
        self._appraisal = appraisal
        self._outfits = appraisal.outfits(week)
        self._week = week
        self._shop = shop
        self._money = money
        self._is_last = week.day == len(twister.plain_term.days) - 1
        self._steps: list[tuple[str, str]] = []

    def advice(self) -> Hint:
        self._wear(self._outfits.best(self._week))
        self._peel(self._least_missed(len(self._week.stickers) - self._week.term(self._twister).sticker_slots))
        self._sell_spares()
        self._go_shopping()
        moves, reasons = zip(*self._steps, self._last_step(), strict=True)
        return Hint(list(moves), reasons=reasons)

    def _last_step(self) -> tuple[str, str]:
        spare_money = self._money - self._week.term(self._twister).trash_price
        dearest = spare_money if self._is_last else min(spare_money, _DEAREST_RESTOCK)
        if 0 < self._shop["restock"] <= dearest:
            return "restock", "There is money to spare for new stock."
        return NEXT, "Let them come."

    def _wear(self, outfit: SchoolWeek) -> None:
        for move in moves_between(self._week.ants, outfit.ants):
            verb, item, kind = move.split()
            where = "on" if verb == "fit" else "off"
            why = f"Practice went best with the {self._name(item)} {where} {self._content.ants[kind].name}."
            self._steps.append((move, why))
        self._week = outfit

    def _sell_spares(self) -> None:
        """But for those that work by being owned."""
        for item in self._week.stash:
            if item in self._shop["pays"] and not self._content.trash[item].on:
                self._steps.append((f"sell {item}", f"Sell the {self._name(item)}: no ant did better with it."))
                self._money += self._shop["pays"][item]
                self._week = replace(self._week, stash=without(self._week.stash, item))

    def _go_shopping(self) -> None:
        """The best bargain first, for as long as there is one."""
        stock = list(self._shop["stock"])
        least = 0 if self._is_last else _WORTH_ITS_PRICE
        while wares := [ware for ware in stock if ware["price"] <= self._money]:
            ware = max(wares, key=self._bargain)
            if self._bargain(ware) <= least:
                return
            stock.remove(ware)
            self._buy(ware)

    def _bargain(self, ware: WareState) -> float:
        """The armor that it gains for each coin."""
        if ware["kind"] == STICKER:
            in_the_way = self._in_the_way()
            kept = [id for id in self._week.stickers if id not in in_the_way]
            gain = self._worth_with((*kept, ware["id"])) - self._worth_with(self._week.stickers)
        else:
            gain = self._outfits.gain_from(self._week, ware["id"])
        return gain / max(1, ware["price"])

    def _in_the_way(self) -> list[str]:
        """Of one more sticker."""
        return self._least_missed(len(self._week.stickers) + 1 - self._week.term(self._twister).sticker_slots)

    def _least_missed(self, count: int) -> list[str]:
        stickers = self._week.stickers
        if count <= 0:
            return []
        return sorted(stickers, key=lambda id: -self._worth_with(without(stickers, id)))[:count]

    def _worth_with(self, stickers: tuple[str, ...]) -> float:
        """A sticker may make room for spare trash."""
        return self._appraisal.worth(self._outfits.improved(self._with_stickers(stickers)))

    def _with_stickers(self, stickers: tuple[str, ...]) -> SchoolWeek:
        week = replace(self._week, stickers=stickers)
        bench_for(self._twister, week).take_off_surplus(week)
        return week

    def _peel(self, stickers: list[str]) -> None:
        for id in stickers:
            self._steps.append((f"peel {id}", f"{self._content.stickers[id].name} did least when tried."))
            self._money += self._shop["peels"].get(id, 0)
            self._week = self._with_stickers(without(self._week.stickers, id))

    def _buy(self, ware: WareState) -> None:
        name = self._content.definitions[ware["kind"]][ware["id"]].name
        self._steps.append((f"buy {ware['kind']} {ware['id']}", f"The {without_article(name)} did well when tried."))
        self._money -= ware["price"]
        if ware["kind"] == STICKER:
            in_the_way = self._in_the_way()
            self._week = self._with_stickers((*self._week.stickers, ware["id"]))
            self._peel(in_the_way)
        else:
            self._week = with_trash(self._week, [ware["id"]])
        self._wear(self._outfits.improved(self._week))

    def _name(self, item: str) -> str:
        return without_article(self._content.trash[item].name)
