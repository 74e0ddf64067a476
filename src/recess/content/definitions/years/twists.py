"""Pupils, stickers, day rules and hardships. All four are patches with a filter."""

from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator

from recess.components.colony.tags import Tags
from recess.components.common.fields import LARGEST, Flag, Names, PatchOf, Table, Whole, Written, extra, key
from recess.components.common.layers import CLASSMATE, STATUS
from recess.content.definitions.badges import Badged
from recess.content.definitions.colony import Colony
from recess.content.definitions.insects import Ant
from recess.content.definitions.missions import AntId
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.nights import AntPatch, BeePatch
from recess.content.definitions.patches import check_what_it_sets
from recess.content.definitions.statuses import Status
from recess.content.definitions.trash import AntAbility
from recess.content.definitions.yard import Yard
from recess.content.definitions.years.term import TERM, Term
from recess.content.problems import Faults

_STAGING = ("listed", "backdrop", "music", "prompts", "challenge", "closed")
_OF_THE_NIGHT = (*_STAGING, "ants", "hand", "endless", "hearts", "queen", "recharge", "ant-patches", "bee-patches")
_OF_THE_YARD = (
    *(*_STAGING, "classmates", "map", "legend", "size", "building", "litter"),
    *("trash", "legs", "players", "versus", "patrol", "mines"),
)
_OF_THE_MOUNTAIN = (*_STAGING, "rooms", "scales", "wumpuses", "hunter")
_OF_THE_TERM = (
    *("days", "night", "yards", "gifts", "bosses", "pupils", "day-rules", "stickers", "recruits", "trash", "closed"),
    *("recruits-a-week", "trash-a-week", "stickers-a-week", "marks", "ribbons"),
)
_ANY_TERM = {"days": [{"name": "", "mountain": "", "budget": 0}], "night": "", "yards": [""]}


def _keeps_the_expedition(patch: dict[str, Any]) -> dict[str, Any]:
    Faults.check(
        ((key,), f"{key} cannot be false, since every afternoon of a school year needs one")
        for key, value in patch.items()
        if key in ("pyramid", "expedition") and value is None
    )
    return patch


StatusChange = Annotated[dict[str, Any], PatchOf(STATUS, Status), AfterValidator(partial(check_what_it_sets, Status))]
NightPatch = Annotated[
    dict[str, Any],
    PatchOf("colony", Colony, _OF_THE_NIGHT),
    AfterValidator(partial(check_what_it_sets, Colony, waves=())),
]
YardPatch = Annotated[
    dict[str, Any],
    PatchOf("yard", Yard, _OF_THE_YARD),
    AfterValidator(partial(check_what_it_sets, Yard, classmates=("",))),
]
MountainPatch = Annotated[
    dict[str, Any],
    PatchOf("mountain", Mountain, _OF_THE_MOUNTAIN),
    AfterValidator(_keeps_the_expedition),
    AfterValidator(partial(check_what_it_sets, Mountain, pyramid={})),
]
TermPatch = Annotated[
    dict[str, Any], PatchOf(TERM, Term, _OF_THE_TERM), AfterValidator(partial(check_what_it_sets, Term, **_ANY_TERM))
]


class AntFilter(Table):
    """Which of the week's ants a twist is for. An ant must meet every key, as it is in its gear."""

    has: AntAbility | None = extra(None, "It has this ability, written as in a piece of trash's `fits`.")
    lacks: AntAbility | None = extra(None, "It lacks this one.")
    only: Tags = extra((), "Its id or one of its tags is among these.")
    cheapest: Whole = extra(0, "Its least cost.")
    dearest: Whole = extra(LARGEST, "Its greatest cost.")
    least_gear: Whole = extra(0, "The fewest pieces of gear that it wears.")
    most_gear: Whole = extra(LARGEST, "The most.")

    def admits(self, id: str, ant: Ant, gear: int) -> bool:
        if self.has and not ant.has(self.has):
            return False
        if self.lacks and ant.has(self.lacks):
            return False
        if self.only and set(self.only).isdisjoint((id, *ant.tags)):
            return False
        return self.cheapest <= ant.cost <= self.dearest and self.least_gear <= gear <= self.most_gear


class Twist(Badged):
    """Pupils, stickers, day rules and hardships have these keys. Numbers stop at their limits, and a key that cannot
    fit is passed over, as is a change to an ability that the insect lacks.
    They apply after gear: first the hardships, then the pupil, the day's rule and the stickers."""

    effect: str = extra("", "What it does, in a player's words. Left out, that is spelt out from its patches.")
    ants: AntPatch | None = extra(None, "For each of the week's ants.")
    which: AntFilter | None = extra(None, "Narrows `ants`.")
    bees: BeePatch | None = extra(None, "For every kind of bee.")
    which_bees: Tags = extra((), "Narrows `bees` to those with one of these ids or tags.")
    statuses: Annotated[dict[str, StatusChange], Written("named")] | None = extra(None, "By the status's id.")
    night: NightPatch | None = extra(None, "For the night, but not its cards or its hearts.")
    yard: YardPatch | None = extra(None, "For recess, but not its ground or who is there.")
    mountain: MountainPatch | None = extra(None, "For the afternoon's `pyramid` and `expedition`.")
    term: TermPatch | None = extra(None, "For the week's numbers, but not its pools.")

    @property
    def maps(self) -> list[str]:
        """The boards that it can give a night."""
        night = self.night or {}
        drawn = (night.get("draw") or {}).get("maps") or {}
        return [text for text in (night.get("map"), *drawn.values()) if text]


class Hardship(Twist):
    """A twist that a school year has all week."""


class DayRule(Twist):
    """A twist that comes with a timetable, and holds until dawn."""

    listed: Flag = key(True, "Set it to false for one that is drawn only in a term that names it.")


class Sticker(Twist):
    """A twist that is bought or found, and holds until it is peeled off."""

    price: Whole = key(22, "In the swap shop.")
    listed: Flag = key(True, "Set it to false for one that is drawn only in a term that names it.")


def _one_to_a_hundred(ants: tuple[str, ...]) -> tuple[str, ...]:
    if not 1 <= len(ants) <= 100:
        raise ValueError(f"must list 1 to 100 ants, not {len(ants)}")
    return ants


class Pupil(Twist):
    """Someone to be for a week, with a twist of their own. Without a look, they are shown as their classmate."""

    classmate: Annotated[str, Names(CLASSMATE)] = key(..., "Who they are in the yard.")
    colony: Annotated[tuple[AntId, ...], AfterValidator(_one_to_a_hundred)] = key(..., "The ants that they start with.")
    wins: Whole = key(0, "The weeks to be won before the window offers them, outside practice.")
    listed: Flag = key(True, "Set it to false for one who is offered only by a term that names them.")
