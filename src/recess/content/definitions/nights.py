"""What makes a colony a night: bees, a board and cards that are drawn from the seed, and patches of its own."""

from functools import partial
from typing import Annotated, Any

from pydantic import AfterValidator

from recess.components.common.fields import Names, PatchOf, Table, Written, key, number
from recess.components.common.layers import ANT, BEE
from recess.content.definitions.insects import AntWithTraits, BeeWithTraits
from recess.content.definitions.missions import AntId
from recess.content.definitions.patches import check_what_it_sets

LARGEST_BUDGET = 1_000
_LAST_TURN = 1_000

BeeId = Annotated[str, Names(BEE)]
AntPatch = Annotated[
    dict[str, Any], PatchOf(ANT, AntWithTraits), AfterValidator(partial(check_what_it_sets, AntWithTraits, cost=0))
]
BeePatch = Annotated[
    dict[str, Any], PatchOf(BEE, BeeWithTraits), AfterValidator(partial(check_what_it_sets, BeeWithTraits))
]


class Draw(Table):
    """What is drawn from the seed when a colony begins. All of it is shown from the first turn."""

    maps: Annotated[dict[str, str], Written("named")] | None = key(
        None, "Boards by any names, each written like `map`. One replaces the level's own."
    )
    gangs: Annotated[dict[str, tuple[BeeId, ...]], Written("named")] | None = key(
        None,
        "Kinds of bee that suit each other, by any names. All waves come from one. Listed twice is twice as likely.",
    )
    budget: Annotated[int, number(0, LARGEST_BUDGET)] = key(0, "The `threat` of all the drawn bees together.")
    last_turn: Annotated[int, number(0, _LAST_TURN)] = key(7, "There is a wave in each turn from 0 to this one.")
    growth: Annotated[int, number(10, 1_000)] = key(200, "The last wave's budget, as a percentage of the first's.")
    bosses: tuple[BeeId, ...] = key((), "One enters the middle tunnel in turn 0, on top of the budget.")
    cards: Annotated[dict[str, tuple[AntId, ...]], Written("named")] | None = key(
        None, "Pools of cards by any names. One card from each joins the level's `ants`."
    )

    @property
    def every_card(self) -> list[str]:
        return [card for pool in (self.cards or {}).values() for card in pool]
