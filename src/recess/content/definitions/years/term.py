"""The pools and the numbers of a drawn week."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from recess.components.common.fields import Flag, Names, Table, Whole, Written, key, number
from recess.components.common.layers import ANT, TRASH
from recess.content.definitions.base import Definition
from recess.content.definitions.missions import AntId
from recess.content.definitions.nights import LARGEST_BUDGET, BeeId
from recess.content.definitions.rewards import RewardId
from recess.content.problems import Faults

TERM = "term"
PUPIL = "pupil"
STICKER = "sticker"
DAY_RULE = "day-rule"
HARDSHIP = "hardship"
TWIST_KINDS = (HARDSHIP, PUPIL, DAY_RULE, STICKER)
_MOST_DAYS = 30

Counted = Literal["nights", "hearts", "bees", "bosses", "grades", "scales", "wumpuses", "gear", "stickers", "money"]


class SchoolDay(Table):
    """One day of a term."""

    name: str = key(..., "What it is called.")
    mountain: Annotated[str, Names("mountain")] = key(..., "Its afternoon: a mountain with an `expedition`.")
    budget: Annotated[int, number(0, LARGEST_BUDGET)] = key(
        ..., "Of its night's drawn waves, before the year's `swarm`."
    )
    armor: Annotated[int, number(0, 100)] = key(0, "Added to that of each bee in those waves.")
    boss: Flag = key(False, "The week's boss comes in its night.")


class Mark(Table):
    """A line of the judges' scoring."""

    name: str = key(..., "What the judges call it.")
    of: Counted = key(
        ...,
        "What is counted: nights seen through, hearts left, bees and bosses beaten, the sum of the grades, golden"
        " scales brought home, Wumpuses shot, gear worn, stickers, or lunch money left.",
    )
    points: Whole = key(..., "For each.")


class Ribbon(Table):
    """What the judges may give. The first that is earned is given."""

    name: str = key(..., "What it is called.")
    remark: str = key("", "What they say.")
    score: Whole = key(0, "The least score.")
    won: Flag = key(True, "The colony must have seen the last dawn.")


class Term(Definition):
    """What the weeks of a school year are drawn from. A [fair](#fairid) names one as its `term`."""

    rosters = (
        ("pupils", PUPIL),
        ("day_rules", DAY_RULE),
        ("stickers", STICKER),
        ("recruits", ANT),
        ("trash", TRASH),
    )

    days: tuple[SchoolDay, ...] = key(..., "In order.")
    night: Annotated[str, Names("colony")] = key(
        ..., "Every night is this colony, with its `draw`. Its cards and its hearts are the week's own."
    )
    yards: tuple[Annotated[str, Names("yard")], ...] = key(
        ..., "For the timetables. The pupil takes the first seat, and `swaps`."
    )
    gifts: tuple[RewardId, ...] = key((), "For the timetables. Listed twice is twice as likely.")
    bosses: tuple[BeeId, ...] = key((), "One is drawn for the week, and shown from its start.")
    pupils: Annotated[tuple[Annotated[str, Names(PUPIL)], ...], Written("roster")] | None = key(
        None, "Who can be played. Like the next four lists, it is joined by what later mods add. Left out: all."
    )
    day_rules: Annotated[tuple[Annotated[str, Names(DAY_RULE)], ...], Written("roster")] | None = key(
        None, "For the timetables."
    )
    stickers: Annotated[tuple[Annotated[str, Names(STICKER)], ...], Written("roster")] | None = key(
        None, "For the swap shop and for rewards."
    )
    recruits: Annotated[tuple[AntId, ...], Written("roster")] | None = key(None, "The ants that can join.")
    trash: Annotated[tuple[Annotated[str, Names(TRASH)], ...], Written("roster")] | None = key(
        None, "For the yards, the swap shop and rewards."
    )
    closed: Flag = key(False, "Keeps what later mods add out of those five lists.")
    recruits_a_week: Annotated[int, number(1, 1000)] = key(18, "How many of the recruits one week draws.")
    trash_a_week: Annotated[int, number(1, 1000)] = key(20, "How many kinds of trash one week draws.")
    stickers_a_week: Annotated[int, number(1, 1000)] = key(12, "How many of the stickers one week draws.")
    swapped_cards: Annotated[int, number(0, 100)] = key(
        0, "So many of each pupil's own ants, but never the first, are swapped for recruits before one is chosen."
    )
    timetables: Annotated[int, number(1, 3)] = key(2, "To choose from each morning.")
    offers: Annotated[int, number(1, 3)] = key(3, "The recruits to choose from, with the golden scales.")
    armor_a_day: Annotated[int, number(0, 100)] = key(0, "Added to the armor of the waves for each day that is past.")
    least_budget: Whole = key(0, "A day whose `budget` is lower has this one.")
    hearts: Annotated[int, number(1, 20)] = key(10, "For the whole week. Each bee that gets through takes one.")
    slots: Annotated[int, number(0, 4)] = key(2, "The pieces of gear that one kind of ant can have.")
    sticker_slots: Annotated[int, number(0, 6)] = key(
        4, "The stickers that the colony has room for. Any more must be peeled off before the night."
    )
    food_per_grade: Whole = key(
        10, "Tonight's food for each whole point of the day's grade, on top of the night's own."
    )
    money: Whole = key(0, "Lunch money at the start.")
    prize: Whole = key(10, "Lunch money for the best grade in the class.")
    pay: Whole = key(1, "Lunch money for each bee beaten.")
    shop_trash: Annotated[int, number(0, 4)] = key(3, "Pieces of trash in the swap shop.")
    shop_stickers: Annotated[int, number(0, 4)] = key(2, "Stickers in the swap shop.")
    trash_price: Whole = key(18, "What a piece of trash costs there.")
    prices: Annotated[int, number(10, 1000)] = key(100, "A percentage of that, and of each sticker's `price`.")
    resale: Annotated[int, number(0, 1000)] = key(
        40, "What the shop pays: a percentage of spare trash's value, or of a sticker's price. Never more than it asks."
    )
    restock: Whole = key(5, "What new stock costs, and how much dearer that gets each time in one evening.")
    marks: tuple[Mark, ...] = key((), "The judges' scoring, line by line.")
    ribbons: tuple[Ribbon, ...] = key((), "Best first.")

    @model_validator(mode="after")
    def _is_a_week(self) -> Self:
        if not 1 <= len(self.days) <= _MOST_DAYS:
            raise Faults([(("days",), f"days must list 1 to {_MOST_DAYS}, not {len(self.days)}")])
        Faults.check(
            ((name,), f"{name} is empty; list at least one")
            for name in ("yards", "pupils", "trash")
            if getattr(self, name) == ()
        )
        return self
