"""An evening, worked out by trying each thing: trash in drills, and stickers in mock nights."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from recess.bots.advice import Hint
from recess.bots.fair.refitting import moves_between
from recess.bots.fair.year.drills import ARMOR_OF_A_HEART, WEIGHT_OF_DRILLS
from recess.bots.fair.year.outfits import Outfits, bench_for, with_trash
from recess.bots.fair.year.sparring import Sparring
from recess.content.definitions.years.term import STICKER, Term
from recess.content.twisting import Twister
from recess.state.year import ShopState, WareState
from recess.text import without_article
from recess.worlds.fair.week_world import NEXT
from recess.worlds.fair.workbench import without
from recess.worlds.fair.year.week import SchoolWeek

_WORTH_A_SWAP = 2
"""In armor. Less is within the luck of a mock night."""
_WORTH_BUYING = 0.02
"""A share of the colony's strength."""
_DEAREST_RESTOCK = 15
"""It asks for new stock up to this price, if the price of a piece would be left. Tomorrow's stock is free."""


class Evening:
    def __init__(self, twister: Twister, outfits: Outfits, week: SchoolWeek, shop: ShopState, money: int) -> None:
        self._twister = twister
        self._content = twister.content
        self._outfits = outfits
        self._week = week
        self._shop = shop
        self._money = money
        self._steps: list[tuple[str, str]] = []

    def advice(self, partner: Callable[[SchoolWeek], Sparring]) -> Hint:
        """Its plan is one for the night."""
        self._wear(self._outfits.best(self._week))
        self._sell_spares()
        sparring = partner(self._week)
        self._peel_to(self._within_limit(sparring, self._week))
        for ware in self._affordable():
            if ware["kind"] == STICKER:
                self._consider_sticker(sparring, ware)
        self._buy_trash()
        spare_money = self._money - self._term(self._week).trash_price
        is_rich = 0 < self._shop["restock"] <= min(_DEAREST_RESTOCK, spare_money)
        last = ("restock", "There is money to spare for new stock.") if is_rich else (NEXT, "Let them come.")
        moves, reasons = zip(*self._steps, last, strict=True)
        return Hint(list(moves), reasons=reasons, plan=sparring.plan)

    def _affordable(self) -> Iterator[WareState]:
        return (ware for ware in self._shop["stock"] if ware["price"] <= self._money)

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

    def _buy_trash(self) -> None:
        wares = [ware for ware in self._affordable() if ware["kind"] != STICKER]
        for ware in sorted(wares, key=lambda ware: -self._outfits.share_from(self._week, ware["id"])):
            if ware["price"] <= self._money and self._outfits.share_from(self._week, ware["id"]) >= _WORTH_BUYING:
                outfit = self._outfits.with_one_more(self._week, ware["id"])
                self._buy(ware, with_trash(self._week, [ware["id"]]))
                self._wear(outfit)

    def _consider_sticker(self, sparring: Sparring, ware: WareState) -> None:
        """With room to spare, one that does no harm in a night may do good by day."""
        richer = self._with_stickers(self._week, (*self._week.stickers, ware["id"]))
        kept = self._within_limit(sparring, richer)
        margin = 0 if kept is richer else _WORTH_A_SWAP
        if self._worth(sparring, kept) >= self._worth(sparring, self._week) + margin:
            self._buy(ware, richer)
            self._peel_to(kept)
            self._wear(self._outfits.best(self._week))

    def _within_limit(self, sparring: Sparring, week: SchoolWeek) -> SchoolWeek:
        """Without the stickers that are missed least."""
        while len(week.stickers) > self._term(week).sticker_slots:
            fewer = [self._with_stickers(week, without(week.stickers, id)) for id in week.stickers]
            week = max(fewer, key=lambda week: self._worth(sparring, week))
        return week

    def _with_stickers(self, week: SchoolWeek, stickers: tuple[str, ...]) -> SchoolWeek:
        week = replace(week, stickers=stickers)
        bench_for(self._twister, week).take_off_surplus(week)
        return week

    def _worth(self, sparring: Sparring, week: SchoolWeek) -> float:
        """Its mock nights, its hearts, and the room that it has for better use of the gear."""
        room = self._outfits.strength(self._outfits.best(week)) - self._outfits.strength(week)
        return sparring.worth(week) + ARMOR_OF_A_HEART * self._term(week).hearts + WEIGHT_OF_DRILLS * room

    def _term(self, week: SchoolWeek) -> Term:
        return self._twister.term(week.twists(self._twister.level))

    def _peel_to(self, kept: SchoolWeek) -> None:
        for id in self._week.stickers:
            if id not in kept.stickers:
                self._steps.append((f"peel {id}", f"{self._content.stickers[id].name} did least in mock nights."))
                self._money += self._shop["peels"].get(id, 0)
        self._week = kept

    def _buy(self, ware: WareState, richer: SchoolWeek) -> None:
        name = self._content.definitions[ware["kind"]][ware["id"]].name
        self._steps.append((f"buy {ware['kind']} {ware['id']}", f"The {without_article(name)} did well when tried."))
        self._money -= ware["price"]
        self._week = richer

    def _name(self, item: str) -> str:
        return without_article(self._content.trash[item].name)
