"""The one way to say whom an ability reaches, and the one way to say what an attack does."""

import math
from functools import cached_property
from typing import Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, PlainSerializer

from recess.components.common.area import Area
from recess.components.common.fields import LARGEST, Signed, Whole, Written, key
from recess.components.common.layers import ANT, BEE
from recess.components.common.trait import Skill
from recess.text import counted

UNLIMITED = "unlimited"


def _as_numbers(reach: Any) -> Any:
    if not isinstance(reach, list | tuple) or len(reach) != 2:
        raise ValueError(f'must be [near, far], such as [0, 3] or [4, "{UNLIMITED}"]')
    endless = (UNLIMITED, math.inf, -math.inf)
    return [limit if end in endless else end for end, limit in zip(reach, (-LARGEST, LARGEST), strict=True)]


def _near_first(reach: tuple[int, int]) -> tuple[int, int]:
    if reach[0] > reach[1]:
        raise ValueError(f"must give the nearer end first: [{reach[1]}, {reach[0]}]")
    return reach


Reach = Annotated[
    tuple[Signed, Signed],
    BeforeValidator(_as_numbers),
    AfterValidator(_near_first),
    PlainSerializer(lambda reach: [UNLIMITED if abs(end) == LARGEST else end for end in reach]),
    Written("reach"),
]
Pick = Literal["random", "first", "weakest", "strongest", "all"]
Side = Literal["enemies", "friends", "both"]
Means = Literal["leaves", "strikes", "stings", "explosions", "eating"]
Status = Literal["slow", "stun", "fright"]


class Aim(Skill):
    """A skill with targets. Subclasses change the defaults."""

    reach: Reach = key(
        (0, 0), f'`[near, far]` in places ahead: 0 is its own, negative is behind, `"{UNLIMITED}"` has no end.'
    )
    pick: Pick = key("random", "Who is chosen in the nearest place that has a target; `all` takes everyone in reach.")
    side: Side = key("enemies", "Who counts as a target. It never targets itself.")

    def area(self, layer: str) -> Area:
        return self._areas[layer]

    @cached_property
    def _areas(self) -> dict[str, Area]:
        """Ants face the hive, and bees the queen."""
        return {ANT: Area(self._sides(ANT, BEE), 1, self.reach), BEE: Area(self._sides(BEE, ANT), -1, self.reach)}

    def _sides(self, friends: str, enemies: str) -> tuple[str, ...]:
        return {"friends": (friends,), "enemies": (enemies,), "both": (ANT, BEE)}[self.side]

    def describe_targets(self) -> str:
        one = {"enemies": "enemy", "friends": "friend", "both": "insect (friends too)"}[self.side]
        choice = {"random": "a random", "all": "every"}.get(self.pick, f"the {self.pick}")
        if self.pick == "random" and self.reach != (0, 0):
            choice = "the nearest"
        return f"{choice} {one} {self._describe_reach()}"

    def _describe_reach(self) -> str:
        near, far = self.reach
        if near == far == 0:
            return "in its place"
        if near == -far:
            return "in its tunnel" if far == LARGEST else f"within {counted(far, 'place')}"
        if near < 0 < far:
            return f"{_span(0, -near)} behind or {_span(0, far)} ahead"
        return f"{_span(near, far)} ahead" if near >= 0 else f"{_span(-far, -near)} behind"


def _span(near: int, far: int) -> str:
    if far == LARGEST:
        return f"{near} or more places" if near else "anywhere"
    return counted(far, "place") if near == far else f"{near} to {far} places"


class Attack(Aim):
    """An aimed skill that hurts."""

    means: ClassVar[Means]

    damage: Whole = key(1, "Armor that a hit takes.")
    fade: Whole = key(0, "Damage lost for each place of distance, down to 1.")
    slow: Whole = key(0, "Turns for which the target acts only every other turn.")
    stun: Whole = key(0, "Actions that the target misses.")
    fright: Whole = key(0, "Actions for which the target flies backward (an ant cowers), once in its life.")

    @cached_property
    def statuses(self) -> dict[str, int]:
        """Those that it gives, and for how long."""
        durations = {"slow": self.slow, "stun": self.stun, "fright": self.fright}
        return {status: duration for status, duration in durations.items() if duration}

    def describe_hit(self) -> str:
        effects = []
        if self.damage:
            effects.append(f"{self.damage} damage")
        if self.damage and self.fade:
            effects.append(f"{self.fade} less a place away but at least 1")
        if self.slow:
            effects.append(f"slows for {counted(self.slow, 'turn')}")
        if self.stun:
            effects.append(f"stuns for {counted(self.stun, 'action')}")
        if self.fright:
            effects.append(f"scares off for {counted(self.fright, 'action')}")
        return f"{self.describe_targets()}: {', '.join(effects) or 'no harm'}."
