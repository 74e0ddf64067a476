from collections.abc import Iterator, Sequence

from recess.content.catalog import Content
from recess.content.definitions.years.term import STICKER
from recess.content.gear import Outfitter
from recess.content.twisting import Twister, twist_named
from recess.content.words.patches import explained
from recess.content.words.twists import twist_effect
from recess.game import Game
from recess.state import as_year
from recess.state.year import GiftState, ShopState, TimetableState, YearState
from recess.terminal.fair.week import WeekText, ant_line, tonight_line
from recess.text import counted

_SHOPPING = 'Type "fit TRASH ANT", "unfit TRASH ANT", "buy KIND ID", "sell TRASH", "peel STICKER", or nothing to go on.'


class YearText(WeekText):
    numbered_verbs = ("be", "attend", "recruit")

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self._twister = Twister(game.content, self.level)

    @property
    def outfitter(self) -> Outfitter:
        return self._twister.outfitter

    def day_name(self, day: int) -> str:
        return self._twister.plain_term.days[day].name

    def standing(self) -> str:
        state = as_year(self.game.state())
        return f"Hearts {state['hearts']}   Lunch money {state['money']}   Tonight's food {state['food']}"

    def closing(self) -> Iterator[str]:
        state = as_year(self.game.state())
        for day, entry in enumerate(state["diary"]):
            if entry["night"]:
                recruit = self.game.content.ants[entry["recruit"]].name if entry["recruit"] else "no recruit"
                night = f"{counted(entry['bees'], 'bee')} beaten, {counted(entry['hearts_lost'], 'heart')} lost"
                yield f"{self.day_name(day)}: grade {entry['grade']:.2f}, {entry['food']} food, {recruit}, {night}"
        if judgement := state["judgement"]:
            yield from (f"  {mark['name']}: {mark['count']:g}, for {mark['points']}" for mark in judgement["marks"])
            yield f"Score: {judgement['score']}."
        yield from self.verdict(judgement["award"] if judgement else None)

    def content_at_night(self) -> Content:
        return self._twister.night_content(tuple(as_year(self.game.state())["twists"]))

    def between_stages(self) -> Iterator[str]:
        state = as_year(self.game.state())
        content = self.content_at_night()
        if boss := state["boss"]:
            yield f"The week's boss is {content.bees[boss].name}. {' '.join(explained(content, content.bees[boss]))}"
        yield from map(self._twist, state["twists"])
        for ant in state["ants"]:
            yield f"Colony: {self._ant(state, ant['kind'], ant['gear'])}"
        if timetable := state["timetable"]:
            yield tonight_line(timetable["tonight"])
        yield from self._choices(state)
        if prompt := state["prompt"]:
            yield prompt["say"]

    def _choices(self, state: YearState) -> Iterator[str]:
        if state["phase"] == "enrolment":
            for number, id in enumerate(state["pupils"]):
                yield f"{number}. {self._twist(f'pupil.{id}')} Ants: {', '.join(state['colonies'][id])}."
        for number, timetable in enumerate(state["timetables"]):
            yield from self._timetable(state, number, timetable)
        for number, kind in enumerate(state["offers"]):
            yield f"{number}. Recruit {self._ant(state, kind)}"
        if shop := state["shop"]:
            yield from self._shop(shop, state["sticker_slots"])

    def _timetable(self, state: YearState, number: int, timetable: TimetableState) -> Iterator[str]:
        yard = self.game.content.level(f"yard.{timetable['yard']}")
        yield f"{number}. {yard.name}. {yard.description}"
        if rule := timetable["rule"]:
            yield f"     {self._twist(f'day-rule.{rule}')}"
        if gift := timetable["gift"]:
            yield from (f"     {line}" for line in self._gift(state, gift))
        yield f"     {tonight_line(timetable['tonight'])}"

    def _gift(self, state: YearState, gift: GiftState) -> Iterator[str]:
        yield f"Gift: {self.game.content.rewards[gift['reward']].contents()}."
        yield from (f"  {id}. {self.gear(id)}" for id in gift["trash"])
        yield from (f"  {self._twist(f'sticker.{id}')}" for id in gift["stickers"])
        yield from (f"  {self._ant(state, id)}" for id in gift["ants"])

    def _shop(self, shop: ShopState, sticker_slots: int) -> Iterator[str]:
        stickers = ", ".join(f"{id} (peels for {price})" for id, price in shop["peels"].items())
        yield f"Stickers, with room for {sticker_slots}: {stickers or 'none'}"
        for id, price in shop["pays"].items():
            yield f"Spare: {id} (sells for {price}). {self.gear(id)}"
        for ware in shop["stock"]:
            about = self.gear(ware["id"]) if ware["kind"] != STICKER else self._twist(f"{ware['kind']}.{ware['id']}")
            yield f"For {ware['price']}: {ware['kind']} {ware['id']}. {about}"
        yield f'For {shop["restock"]}: "restock".'
        yield _SHOPPING

    def _twist(self, title: str) -> str:
        twist = twist_named(self.game.content, title)
        return f"{twist.name}: {twist_effect(self.game.content, twist)}"

    def _ant(self, state: YearState, kind: str, gear: Sequence[str] = ()) -> str:
        return ant_line(self.game.content, kind, gear, self._twister.ant(kind, gear, tuple(state["twists"])))
