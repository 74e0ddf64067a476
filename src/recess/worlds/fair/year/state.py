"""A school week as the player sees it."""

from typing import cast

from recess.content.twisting import Twister
from recess.state import as_colony, as_yard
from recess.state.common import GameState
from recess.state.fair import MemberState, StageState
from recess.state.year import EntryState, GiftState, ShopState, TimetableState, YearState
from recess.worlds.fair.hand_in import food_for, own_grade
from recess.worlds.fair.kit import Member
from recess.worlds.fair.tonight import tonight_state
from recess.worlds.fair.year.draws import draw_colony
from recess.worlds.fair.year.earnings import pay_for
from recess.worlds.fair.year.judges import judgement
from recess.worlds.fair.year.shop import SwapShop
from recess.worlds.fair.year.stages import lessons_now, night_of
from recess.worlds.fair.year.week import DiaryDay, Gift, SchoolWeek, Timetable
from recess.worlds.world import Stage


def year_state(progress: GameState, twister: Twister, week: SchoolWeek, stage: Stage | None) -> YearState:
    twists = week.twists(twister.level)
    term = twister.term(twists)
    stage_state = stage.world.state() if stage else None
    hearts = week.hearts(term)
    money = week.money
    food = twister.night(0, twists).food + week.today.food
    if stage_state and not stage_state["outcome"]:
        if week.phase == "recess":
            food += food_for(own_grade(as_yard(stage_state)), term.food_per_grade)
        elif week.phase == "night":
            hearts = as_colony(stage_state)["hearts"]
            money += pay_for(term, as_colony(stage_state))
    chosen = week.today.timetable
    lesson = None if stage else next(lessons_now(twister.level, week), None)
    return {
        **progress,
        "phase": week.phase,
        "day": week.day,
        "pupils": list(term.pupils or ()),
        "colonies": {id: draw_colony(twister.content, term, week, id) for id in term.pupils or () if not week.pupil},
        "pupil": week.pupil,
        "boss": week.boss,
        "recruits": list(week.recruits),
        "trash": list(week.trash),
        "album": list(week.album),
        "hearts": hearts,
        "full_hearts": term.hearts,
        "money": money,
        "food": food,
        "slots": term.slots,
        "sticker_slots": term.sticker_slots,
        "stash": list(week.stash),
        "owned": [item for item, _ in week.owned()],
        "ants": [_member(twister, week, member) for member in week.ants],
        "stickers": list(week.stickers),
        "twists": list(twists),
        "timetables": [_timetable(twister, week, each) for each in week.timetables if week.phase == "morning"],
        "timetable": _timetable(twister, week, chosen) if chosen else None,
        "offers": list(week.offers),
        "shop": _shop(SwapShop(twister.content, term, week), week) if week.phase == "workbench" else None,
        "diary": [_entry(entry) for entry in week.diary],
        "news": week.news,
        "prompt": {"say": lesson.say} if lesson else None,
        "judgement": judgement(term, week) if week.phase == "fair" else None,
        "stage": cast(StageState | None, stage_state),
    }


def _member(twister: Twister, week: SchoolWeek, member: Member) -> MemberState:
    ant = twister.ant(member.kind, member.gear, week.twists(twister.level))
    return {"kind": member.kind, "depth": None, "gear": list(member.gear), "cost": ant.cost, "armor": ant.armor}


def _timetable(twister: Twister, week: SchoolWeek, timetable: Timetable) -> TimetableState:
    content = twister.night_content(week.twists(twister.level, timetable))
    return {
        "yard": timetable.yard,
        "rule": timetable.rule,
        "gift": _gift(timetable.gift) if timetable.gift else None,
        "gang": timetable.gang,
        "seed": timetable.seed,
        "tonight": tonight_state(content, night_of(twister, week, timetable)),
    }


def _gift(gift: Gift) -> GiftState:
    return {"reward": gift.reward, "trash": list(gift.trash), "stickers": list(gift.stickers), "ants": list(gift.ants)}


def _shop(shop: SwapShop, week: SchoolWeek) -> ShopState:
    return {
        "stock": [{"kind": kind, "id": id, "price": price} for (kind, id), price in shop.stock().items()],
        "pays": {item: shop.offer_for(item) for item in week.stash},
        "peels": {id: shop.offer_for_sticker(id) for id in week.stickers},
        "restock": shop.restock_price(),
    }


def _entry(entry: DiaryDay) -> EntryState:
    return {
        "yard": entry.timetable.yard if entry.timetable else None,
        "rule": entry.timetable.rule if entry.timetable else None,
        "grade": entry.grade,
        "best_in_class": entry.best_in_class,
        "food": entry.food,
        "kept": list(entry.kept),
        "ending": entry.ending,
        "recruit": entry.recruit,
        "night": entry.night,
        "hearts_lost": entry.hearts_lost,
        "bees": entry.bees,
    }
