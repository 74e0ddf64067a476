"""The one way to say what an attack or a reaction does."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import ValidatorFunctionWrapHandler, WrapSerializer, WrapValidator

from recess.components.colony.reach import HERE, Reach, Spread, describe_area
from recess.components.colony.tags import in_words
from recess.components.common.fields import Flag, Names, Signed, Table, Whole, Written, extra, key, number
from recess.components.common.layers import GROUND, INSECT, STATUS
from recess.text import counted

SAME = "same"
SLOW = "slow"
STUN = "stun"
FRIGHT = "fright"
DIGEST = "digest"


def _unless_same(amount: Any, as_number: ValidatorFunctionWrapHandler) -> Any:
    return amount if amount == SAME else as_number(amount)


Amount = Annotated[Whole, WrapValidator(_unless_same), WrapSerializer(lambda amount, _: amount), Written("same")]
"""A number, or "same"."""
StatusIds = Annotated[tuple[Annotated[str, Names(STATUS)], ...], Written("several")]
InsectIds = Annotated[tuple[Annotated[str, Names(INSECT)], ...], Written("several")]


class Splash(Table):
    """A lesser hit, with the same effects, on the others around each target. Nobody is hit twice."""

    damage: Whole = key(1, "Armor that it takes.")
    reach: Reach = key(HERE, "As in an aim, but counted from the target.")
    tunnels: Spread = key(HERE, "Likewise.")


class Push(Table):
    """It stops at the end of a tunnel, and turns round at the outermost tunnel. An ant needs room."""

    places: Signed = key(0, "Toward the hive; negative is toward the queen.")
    tunnels: Signed = key(0, "To a higher tunnel; negative is to a lower one.")

    def describe(self) -> str:
        ways = []
        if self.places:
            ways.append(f"{counted(abs(self.places), 'place')} toward the {'hive' if self.places > 0 else 'queen'}")
        if self.tunnels:
            ways.append(f"{counted(abs(self.tunnels), 'tunnel')} aside")
        return f"moves it {' and '.join(ways) or 'nowhere'}"


class Effects(Table):
    """Every attack and reaction has these keys. They take effect in this order."""

    damage: Whole = key(1, "Armor that a hit takes.")
    fade: Whole = key(0, "Damage lost for each place of distance, down to 1.")
    splash: Splash | None = extra(None, "Also hits the others around each target.")
    cures: StatusIds = extra((), "Statuses that the target loses.")
    slow: Whole = key(0, "Turns for which the target acts only every other turn.")
    stun: Whole = key(0, "Actions that the target misses.")
    fright: Whole = key(0, "Actions for which the target flies backward (an ant cowers), once in its life.")
    gives: StatusIds = extra((), "Statuses that the target gets.")
    heal: Whole = extra(0, "Armor for the target, up to its full armor.")
    pushes: Push | None = extra(None, "Moves the target.")
    transforms: InsectIds = extra((), "The target turns into that kind, as with `becomes`.")
    food: Signed = extra(0, "For the colony, for each target. Negative steals, down to 0.")
    ground: Annotated[str, Names(GROUND)] | None = extra(None, "The new ground of the target's place.")
    spawns: InsectIds = extra((), "A new insect in the target's place; an ant takes the nearest with room.")
    count: Annotated[int, number(1, 100)] = extra(1, "How many it spawns there.")
    hearts: Signed = extra(0, "For the colony, up to what it began with. A level without `hearts` has one.")
    becomes: InsectIds = extra((), "The owner turns into that kind. The armor that it has lost stays lost, down to 1.")
    dies: Flag = extra(False, "The owner is spent. That is no death: it sets nothing off.")

    @cached_property
    def effects(self) -> frozenset[str]:
        """The keys that it uses, apart from those that only say how much damage goes where."""
        return frozenset(
            name
            for name, field in Effects.model_fields.items()
            if getattr(self, name) != field.default and name not in ("damage", "fade", "splash", "count")
        )

    @property
    def does_something(self) -> bool:
        return bool(self.damage or self.effects or (self.splash and self.splash.damage))

    @property
    def is_for_the_living(self) -> bool:
        """Some of it is lost on a target that is not on the board."""
        return bool(self.damage or self.effects - {"food", "ground", "spawns", "hearts", "becomes", "dies"})

    def describe_effects(self) -> str:
        parts = [*self._describe_damage(), *self._describe_statuses(), *self._describe_the_rest()]
        return ", ".join(parts) or "no harm"

    def _describe_damage(self) -> list[str]:
        parts = []
        if self.damage:
            parts.append(f"{_how_much(self.damage)} damage")
        if self.damage and self.fade:
            parts.append(f"{self.fade} less a place away but at least 1")
        if splash := self.splash:
            around = describe_area(splash.reach, splash.tunnels)
            parts.append(f"splashes {f'{splash.damage} ' if splash.damage else ''}on others {around}")
        return parts

    def _describe_statuses(self) -> list[str]:
        parts = []
        if self.cures:
            parts.append(f"cures {in_words(self.cures, 'and')}")
        if self.slow:
            parts.append(f"slows for {counted(self.slow, 'turn')}")
        if self.stun:
            parts.append(f"stuns for {counted(self.stun, 'action')}")
        if self.fright:
            parts.append(f"scares off for {counted(self.fright, 'action')}")
        if self.gives:
            parts.append(f"gives {in_words(self.gives, 'and')}")
        return parts

    def _describe_the_rest(self) -> list[str]:
        parts = []
        if self.heal:
            parts.append(f"restores {_how_much(self.heal)} armor")
        if self.pushes:
            parts.append(self.pushes.describe())
        if self.transforms:
            parts.append(f"turns it into {in_words(self.transforms)}")
        if self.food:
            parts.append(f"{'brings' if self.food > 0 else 'takes'} {abs(self.food)} food")
        if self.ground:
            parts.append(f"makes the ground {in_words([self.ground])}")
        if self.spawns:
            parts.append(f"spawns {self.count} x {in_words(self.spawns)}")
        if self.hearts:
            parts.append(f"{'restores' if self.hearts > 0 else 'takes'} {counted(abs(self.hearts), 'heart')}")
        if self.becomes:
            parts.append(f"becomes {in_words(self.becomes)}")
        if self.dies:
            parts.append("is then spent")
        return parts


def _how_much(amount: int | str) -> str:
    return "as much" if amount == SAME else str(amount)
