"""An evening, worked out by trying each thing in mock nights: what to buy, fit and sell."""

import copy
from collections.abc import Iterator

from recess.bots.advice import Hint
from recess.bots.fair.year.outfits import Fitting, fitted, fittings, with_trash
from recess.bots.fair.year.sparring import Sparring
from recess.content.definitions.years.term import STICKER
from recess.content.twisting import Twister
from recess.state.year import ShopState, WareState
from recess.text import without_article
from recess.worlds.fair.week_world import NEXT
from recess.worlds.fair.workbench import Workbench, without
from recess.worlds.fair.year.week import SchoolWeek

_WORTH_BUYING = 2
"""Less is within the luck of a mock night."""
_CARDS_TRIED = 4
_RICH = 4
_PURSE = 12
"""It asks for new stock if it has so many times the price, and this much beside."""


class Evening:
    def __init__(self, twister: Twister, sparring: Sparring, week: SchoolWeek, shop: ShopState, money: int) -> None:
        self._twister = twister
        self._content = twister.content
        self._sparring = sparring
        self._week = week
        self._shop = shop
        self._money = money
        self._cards = sparring.cards_by_use(week)[:_CARDS_TRIED]
        self._worth = sparring.worth(week)
        self._steps: list[tuple[str, str]] = []

    def advice(self) -> Hint:
        """Its plan is one for the night."""
        self._fit_spares()
        self._sell_spares()
        self._peel_to(self._within_limit(self._week))
        for ware in self._shop["stock"]:
            if ware["price"] <= self._money:
                consider = self._consider_sticker if ware["kind"] == STICKER else self._consider_trash
                consider(ware)
        is_rich = 0 < self._shop["restock"] * _RICH <= self._money - _PURSE
        last = ("restock", "There is money to spare for new stock.") if is_rich else (NEXT, "Let them come.")
        moves, reasons = zip(*self._steps, last, strict=True)
        return Hint(list(moves), reasons=reasons, plan=self._sparring.plan)

    @property
    def _bench(self) -> Workbench:
        return bench_for(self._twister, self._week)

    def _fit_spares(self) -> None:
        """The most promising first, each checked again beside those that went on before it."""
        spares = dict.fromkeys(self._week.stash)
        tried = [each for item in spares for each in self._tried(self._week, item)]
        for _, fitting in sorted(tried, reverse=True, key=lambda pair: pair[0]):
            if outfit := fitted(self._bench, self._week, fitting):
                worth = self._sparring.worth(outfit)
                if worth > self._worth:
                    self._fit(fitting, outfit, worth)

    def _tried(self, week: SchoolWeek, item: str) -> Iterator[tuple[float, Fitting]]:
        """Those fittings that do no harm in one mock night."""
        usual = self._sparring.worth(week, nights=1)
        for fitting, outfit in fittings(self._bench, week, item, self._cards):
            worth = self._sparring.worth(outfit, nights=1)
            if worth >= usual:
                yield worth, fitting

    def _sell_spares(self) -> None:
        for item in self._week.stash:
            poorer = copy.copy(self._week)
            poorer.stash = without(poorer.stash, item)
            if item in self._shop["pays"] and self._sparring.worth(poorer) >= self._worth:
                self._steps.append((f"sell {item}", f"Sell the {self._name(item)}: no ant did better with it."))
                self._money += self._shop["pays"][item]
                self._week = poorer

    def _consider_sticker(self, ware: WareState) -> None:
        """With room to spare, one that does no harm in a night may do good by day."""
        richer = _with_stickers(self._week, (*self._week.stickers, ware["id"]))
        kept = self._within_limit(richer)
        margin = 0 if kept is richer else _WORTH_BUYING
        if self._with_hearts(kept) >= self._with_hearts(self._week) + margin:
            self._buy(ware, richer)
            self._peel_to(kept)

    def _within_limit(self, week: SchoolWeek) -> SchoolWeek:
        """Without the stickers that are missed least."""
        while len(week.stickers) > self._twister.term(week.twists(self._twister.level)).sticker_slots:
            week = max(
                (_with_stickers(week, without(week.stickers, id)) for id in week.stickers), key=self._with_hearts
            )
        return week

    def _with_hearts(self, week: SchoolWeek) -> float:
        return self._sparring.worth(week) + self._twister.term(week.twists(self._twister.level)).hearts

    def _peel_to(self, kept: SchoolWeek) -> None:
        for id in self._week.stickers:
            if id not in kept.stickers:
                self._steps.append((f"peel {id}", f"{self._content.stickers[id].name} did least in mock nights."))
                self._money += self._shop["peels"].get(id, 0)
        self._week = kept
        self._worth = self._sparring.worth(kept)

    def _consider_trash(self, ware: WareState) -> None:
        owning = with_trash(self._week, [ware["id"]])
        _, fitting = max(self._tried(owning, ware["id"]), key=lambda pair: pair[0], default=(0, None))
        outfit = fitted(self._bench, owning, fitting) if fitting else None
        worth = self._sparring.worth(outfit or owning)
        if worth > self._worth + _WORTH_BUYING:
            self._buy(ware, owning)
            if fitting and outfit:
                self._fit(fitting, outfit, worth)

    def _buy(self, ware: WareState, richer: SchoolWeek) -> None:
        name = self._content.definitions[ware["kind"]][ware["id"]].name
        self._steps.append(
            (f"buy {ware['kind']} {ware['id']}", f"The {without_article(name)} did well in mock nights.")
        )
        self._money -= ware["price"]
        self._week = richer
        self._worth = self._sparring.worth(richer)

    def _fit(self, fitting: Fitting, outfit: SchoolWeek, worth: float) -> None:
        ant = self._content.ants[fitting.kind].name
        why = f"Mock nights went better with the {self._name(fitting.item)} on {ant}."
        self._steps += [(move, why) for move in fitting.moves]
        self._week = outfit
        self._worth = worth

    def _name(self, item: str) -> str:
        return without_article(self._content.trash[item].name)


def _with_stickers(week: SchoolWeek, stickers: tuple[str, ...]) -> SchoolWeek:
    week = copy.copy(week)
    week.stickers = stickers
    return week


def bench_for(twister: Twister, week: SchoolWeek) -> Workbench:
    return Workbench(twister.content, twister.outfitter, twister.term(week.twists(twister.level)).slots)
