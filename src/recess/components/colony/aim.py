"""The one way to say whom an ability reaches."""

from functools import cached_property
from typing import Annotated, ClassVar, Literal

from recess.components.colony.pacing import Ability
from recess.components.colony.reach import HERE, UNLIMITED, Reach, Spread, describe_area
from recess.components.colony.tags import ANY_ATTACK, Tags, all_in_words, in_words
from recess.components.common.area import Area
from recess.components.common.fields import LARGEST, Flag, Table, extra, key, number
from recess.components.common.layers import ANT, BEE, GROUND, TRASH

Pick = Literal["random", "first", "weakest", "strongest", "most-hurt", "farthest", "all"]
Side = Literal["enemies", "friends", "both"]
Means = Literal["leaves", "strikes", "stings", "explosions", "eating", "reactions"]

_NOUNS = {"enemies": ("enemy", "enemies"), "friends": ("friend", "friends"), "both": ("insect", "insects")}


class Targets(Table):
    """Every ability with targets has these keys."""

    reach: Reach = key(
        HERE, f'`[near, far]` in places ahead: 0 is its own, negative is behind, `"{UNLIMITED}"` has no end.'
    )
    pick: Pick = key(
        "random",
        "Who is chosen in the nearest place that has a target. `farthest` takes the first in the farthest such place,"
        " and `all` everyone in reach.",
    )
    side: Side = key("enemies", "Who counts as a target.")
    itself: Flag = extra(False, "It counts as one of its own friends. Otherwise it never targets itself.")
    tunnels: Spread = extra(
        HERE, "`[first, last]` counted from its own tunnel, which comes first among targets that are equally near."
    )
    each_tunnel: Flag = extra(False, "Chooses in each of those tunnels.")
    anywhere: Flag = extra(False, "Chooses among all who are in reach, and not only in the nearest place.")
    up_to: Annotated[int, number(1, 100)] = extra(1, "Chooses again among the rest, until it has so many targets.")
    only: Tags = extra((), "A target must have one of these tags.")
    except_: Tags = extra((), "A target must have none of these tags.")
    with_armor: Reach | None = extra(None, "`[least, most]` armor that a target has left.")


class Aim(Ability, Targets):
    """An ability with targets. Subclasses change the defaults."""

    def area(self, layer: str) -> Area:
        return self._areas[layer]

    @cached_property
    def is_choosy(self) -> bool:
        """Not everybody in its area counts as a target."""
        return bool(self.only or self.except_ or self.with_armor)

    @cached_property
    def _areas(self) -> dict[str, Area]:
        """Ants face the hive, and bees the queen. Ground and trash are the ants'."""
        of_ants = Area(self._sides(ANT, BEE), 1, self.reach, self.tunnels)
        of_bees = Area(self._sides(BEE, ANT), -1, self.reach, self.tunnels)
        return {ANT: of_ants, BEE: of_bees, GROUND: of_ants, TRASH: of_ants}

    def _sides(self, friends: str, enemies: str) -> tuple[str, ...]:
        return {"friends": (friends,), "enemies": (enemies,), "both": (ANT, BEE)}[self.side]

    def describe_targets(self) -> str:
        one, many = _NOUNS[self.side]
        choice = self._describe_choice()
        if self.up_to > 1 and self.pick != "all":
            chosen = f"{choice.removeprefix('a ')} {many} (up to {self.up_to})"
        else:
            chosen = f"{choice} {one}"
        each = ", tunnel by tunnel" if self.each_tunnel and self.pick != "all" else ""
        return f"{chosen}{self.describe_conditions()} {describe_area(self.reach, self.tunnels)}{each}"

    def describe_conditions(self) -> str:
        conditions = []
        if self.side == "both":
            conditions.append("friends too")
        if self.itself:
            conditions.append("itself too")
        if self.only:
            conditions.append(f"{in_words(self.only)} only")
        if self.except_:
            conditions.append(f"not {in_words(self.except_)}")
        if self.with_armor:
            least, most = self.with_armor
            conditions.append(_armor_between(max(1, least), most))
        return f" ({', '.join(conditions)})" if conditions else ""

    def _describe_choice(self) -> str:
        if self.pick == "all":
            return "every"
        if self.pick != "random":
            return f"the {in_words([self.pick])}"
        is_one_place = self.reach == HERE and self.tunnels == HERE
        return "a random" if is_one_place or self.anywhere else "the nearest"


class Weapon(Aim):
    """What a bodyguard stands in the way of, and what one can be immune to."""

    means: ClassVar[Means]

    tags: Tags = extra((), "Its own, for `immune` and `resists`. It also has `attacks`, and its sort, as `leaves`.")

    @cached_property
    def all_tags(self) -> frozenset[str]:
        return frozenset([ANY_ATTACK, self.means, *self.tags])

    def describe_tags(self) -> str:
        return f", counts as {all_in_words(self.tags)}" if self.tags else ""

    @property
    def passes_guards(self) -> bool:
        return False


def _armor_between(least: int, most: int) -> str:
    if most == LARGEST:
        return f"armor {least} or more"
    return f"with {most} armor left" if least == most else f"armor {least} to {most}"
