from typing import Literal, TypedDict

from recess.state.common import GameState, Outcome, TipState
from recess.state.fair import AwardState, MemberState, StageState, TonightState

YearPhase = Literal["enrolment", "morning", "recess", "mountain", "recruiting", "workbench", "night", "fair"]


class GiftState(TypedDict):
    """What comes with a timetable, as soon as it is chosen."""

    reward: str
    """The id of its `[reward]`, which has its money and its hearts."""
    trash: list[str]
    """The ids that were drawn for it."""
    stickers: list[str]
    """Likewise."""
    ants: list[str]
    """Likewise."""


class TimetableState(TypedDict):
    """One way to spend a day."""

    yard: str
    """The id of its `[yard]`."""
    rule: str | None
    """The id of its `[day-rule]`. Null if the term has none."""
    gift: GiftState | None
    """Null if the term has none."""
    gang: str
    """The name of tonight's bees among the `gangs` of the night's `draw`."""
    seed: int
    """Tonight's board and waves are drawn from it. Its luck is not."""
    tonight: TonightState
    """What to prepare for."""


class WareState(TypedDict):
    """Something to buy, with `buy KIND ID`."""

    kind: str
    """`trash` or `sticker`."""
    id: str
    """Of its definition."""
    price: int
    """In lunch money."""


class ShopState(TypedDict):
    """The swap shop."""

    stock: list[WareState]
    """What is left of it."""
    pays: dict[str, int]
    """What `sell TRASH` brings, for each spare piece."""
    peels: dict[str, int]
    """What `peel STICKER` brings, for each sticker that is owned."""
    restock: int
    """What `restock` costs."""


class EntryState(TypedDict):
    """One day of a school week's diary."""

    yard: str | None
    """The id of its yard. Null until a timetable is chosen."""
    rule: str | None
    """The id of its day rule."""
    grade: float | None
    """At recess. Null until that is over."""
    best_in_class: bool
    """The grade was above 0, and no rival had a higher one."""
    food: int
    """What the grade adds to the night's food."""
    kept: list[str]
    """The ids of the trash that was handed in or eaten."""
    ending: str | None
    """That of the expedition, once it is over."""
    recruit: str | None
    """The id of the ant that followed the scales home, if one did."""
    night: Outcome | None
    """Null until it is over."""
    hearts_lost: int
    """In that night."""
    bees: int
    """Beaten in that night."""


class MarkState(TypedDict):
    """A line of the judges' scoring."""

    name: str
    """What they call it."""
    count: float
    """How many there were."""
    points: int
    """For them all."""


class JudgementState(TypedDict):
    """What the judges make of the project."""

    marks: list[MarkState]
    """Line by line."""
    score: int
    """Their sum."""
    award: AwardState | None
    """Null if no ribbon was earned."""


class YearState(GameState):
    """The state of a week of a school year. Its `turn` counts those of all stages so far."""

    phase: YearPhase
    """The part of the day. `recess`, `mountain` and `night` have a `stage`, and `fair` is the end."""
    day: int
    """Counted from 0."""
    pupils: list[str]
    """The ids for `be PUPIL`."""
    colonies: dict[str, list[str]]
    """Until one is chosen: by pupil, the kinds of ant that they would start with."""
    pupil: str | None
    """Null until one is chosen."""
    boss: str | None
    """The id of the bee that comes on the term's boss days."""
    recruits: list[str]
    """The ids of the ants that can join in this week."""
    trash: list[str]
    """The ids of the trash that can turn up in this week."""
    album: list[str]
    """The ids of the stickers that can turn up in this week."""
    hearts: int
    """How many are left, during a night too."""
    full_hearts: int
    """How many there can be."""
    money: int
    """Lunch money. During a night it includes the pay for the bees beaten so far."""
    food: int
    """For tonight. During recess it includes what the grade so far would add."""
    slots: int
    """The pieces of gear that one kind of ant can have."""
    sticker_slots: int
    """The most stickers with which a night can begin."""
    stash: list[str]
    """The ids of the trash that is on no ant."""
    owned: list[str]
    """The stash, and then the gear that is worn."""
    ants: list[MemberState]
    """The kinds that can be deployed at night, with their gear and the twists."""
    stickers: list[str]
    """Their ids, the oldest first."""
    twists: list[str]
    """All that hold now, in their order, each as `KIND.ID`."""
    timetables: list[TimetableState]
    """For `attend NUMBER`, counted from 0. Empty except in the morning."""
    timetable: TimetableState | None
    """Today's, once it is chosen."""
    offers: list[str]
    """The ids of the ants that the scales would bring one of. Empty except in `mountain` and `recruiting`."""
    shop: ShopState | None
    """Null except in `workbench`."""
    diary: list[EntryState]
    """An entry for each day so far, today's last."""
    news: str | None
    """What the last stage brought."""
    prompt: TipState | None
    """The year's lesson for this moment. During a stage it is in the stage's state."""
    judgement: JudgementState | None
    """Null until the week is over."""
    stage: StageState | None
    """That of the yard, mountain or colony that is being played or has just ended. Null between stages."""
