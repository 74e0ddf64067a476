"""The one way to say what an attack or a reaction does."""

from functools import cached_property
from typing import Annotated, Any

from pydantic import ValidatorFunctionWrapHandler, WrapSerializer, WrapValidator

from recess.components.colony.counts import ForEach
from recess.components.colony.spreading import Jumps, Push, Splash
from recess.components.colony.tags import all_in_words, in_words
from recess.components.common.fields import Flag, Names, Positive, Signed, Table, Whole, Written, extra, key, number
from recess.components.common.layers import GROUND, INSECT, STATUS
from recess.text import counted, listed, with_article

SAME = "same"
EXCESS = "excess"
FALLEN = "fallen"
EVERY_STATUS = "all"
AMOUNT_WORDS = (SAME, EXCESS)
KIND_WORDS = (SAME, FALLEN)
SLOW = "slow"
STUN = "stun"
FRIGHT = "fright"
DIGEST = "digest"
_AMOUNTS = {"damage", "fade", "for_each", "jumps", "splash", "damage_percent", "count", "spawn_armor"}


def _unless_a_word(amount: Any, as_number: ValidatorFunctionWrapHandler) -> Any:
    return amount if amount in AMOUNT_WORDS else as_number(amount)


Amount = Annotated[Whole, WrapValidator(_unless_a_word), WrapSerializer(lambda amount, _: amount), Written("same")]
"""A number, or one of `AMOUNT_WORDS`."""
StatusIds = Annotated[tuple[Annotated[str, Names(STATUS)], ...], Written("several")]
InsectIds = Annotated[tuple[Annotated[str, Names(INSECT)], ...], Written("several")]


class Effects(Table):
    """Every attack and reaction has these keys. They take effect in this order."""

    damage: Whole = key(1, "Armor that a hit takes.")
    fade: Whole = key(0, "Damage lost for each place of distance, down to 1.")
    for_each: ForEach | None = extra(None, "More damage, healing, food or spawns for each of something.")
    jumps: Jumps | None = extra(None, "Goes on from each target to others.")
    splash: Splash | None = extra(None, "Also hits the others around each target.")
    damage_percent: Positive = extra(100, "Scales all of that damage, rounding down.")
    cures: StatusIds = extra((), f'Statuses that the target loses. `"{EVERY_STATUS}"` is every one, good or bad.')
    slow: Whole = key(0, "Turns for which the target acts only every other turn.")
    stun: Whole = key(0, "Actions that the target misses.")
    fright: Whole = key(0, "Actions for which the target flies backward (an ant cowers), once in its life.")
    gives: StatusIds = extra((), "Statuses that the target gets.")
    heal: Whole = extra(0, "Armor for the target, up to its full armor.")
    readies: Flag = extra(False, "The target's abilities stop waiting for their `after` or `every`.")
    pushes: Push | None = extra(None, "Moves the target.")
    swaps: Flag = extra(False, "The owner and the target change places, if both have room.")
    transforms: InsectIds = extra((), "The target turns into that kind, as with `becomes`.")
    food: Signed = extra(0, "For the colony, for each target. Negative steals, down to 0.")
    ground: Annotated[str, Names(GROUND)] | None = extra(None, "The new ground of the target's place.")
    spawns: InsectIds = extra((), "A new insect in the target's place; an ant takes the nearest with room.")
    count: Annotated[int, number(1, 100)] = extra(1, "How many it spawns there.")
    spawn_armor: Positive | None = extra(None, "Replaces their armor.")
    hearts: Signed = extra(0, "For the colony, up to what it began with. A level without `hearts` has one.")
    copies: Flag = extra(
        False, "The owner gains the attacks and the bite of the target's kind, until it copies another."
    )
    becomes: InsectIds = extra((), "The owner turns into that kind. The armor that it has lost stays lost, down to 1.")
    dies: Flag = extra(False, "The owner is spent. That is no death: it sets nothing off.")

    @cached_property
    def effects(self) -> frozenset[str]:
        """The keys that it uses, apart from those that only say how much damage goes where."""
        used = {name for name, field in Effects.model_fields.items() if getattr(self, name) != field.default}
        if self.for_each:
            used |= {name for name in ("heal", "food") if getattr(self.for_each, name)}
        return frozenset(used - _AMOUNTS)

    @property
    def does_damage(self) -> bool:
        return bool(self.damage or (self.for_each and self.for_each.damage > 0))

    @property
    def does_something(self) -> bool:
        return bool(self.does_damage or self.effects or (self.splash and self.splash.damage))

    @property
    def is_for_the_living(self) -> bool:
        """Some of it is lost on a target that is not on the board."""
        return bool(
            self.does_damage or self.effects - {"food", "ground", "spawns", "hearts", "copies", "becomes", "dies"}
        )

    def describe_effects(self, *, on_itself: bool = False) -> str:
        """`on_itself`, it is the rest of a sentence that begins with "it"."""
        parts = []
        for name, value in self._in_words().items():
            if getattr(self, name):
                to_others, to_itself = _PHRASES[name]
                parts.append((to_itself if on_itself and to_itself else to_others).format(value))
        if on_itself:
            return listed(parts) or "does nothing"
        return ", ".join(parts).removeprefix("and ") or "no harm"

    def describe_effects_on(self, whom: str) -> str | None:
        """The rest of a sentence that begins with "it". None if some effect has no such verb."""
        used = {name: value for name, value in self._in_words().items() if getattr(self, name)}
        if not used or not used.keys() <= _VERBS.keys():
            return None
        objects = [whom, *["them"] * (len(used) - 1)]
        return listed([_VERBS[name].format(used[name], whom=one) for name, one in zip(used, objects, strict=True)])

    def _in_words(self) -> dict[str, str]:
        """The value of each key, as its phrase needs it."""
        return {
            "damage": _how_much(self.damage),
            **({"fade": str(self.fade)} if self.damage else {}),
            "jumps": self.jumps.describe() if self.jumps else "",
            "splash": self.splash.describe() if self.splash else "",
            **({"damage_percent": str(self.damage_percent)} if self.damage_percent != 100 else {}),
            "cures": "every status" if EVERY_STATUS in self.cures else all_in_words(self.cures),
            "slow": counted(self.slow, "turn"),
            "stun": counted(self.stun, "action"),
            "fright": counted(self.fright, "action"),
            "gives": all_in_words(self.gives),
            "heal": _how_much(self.heal),
            "readies": "",
            "pushes": self.pushes.describe_way() if self.pushes else "",
            "swaps": "",
            "transforms": _kinds(self.transforms, "one of its own kind"),
            "food": f"{'brings' if self.food > 0 else 'takes'} {abs(self.food)}",
            "ground": in_words([self.ground or ""]),
            "spawns": self._describe_spawns(),
            "for_each": self.for_each.describe() if self.for_each else "",
            "hearts": f"{'restores' if self.hearts > 0 else 'costs'} {counted(abs(self.hearts), 'heart')}",
            "copies": "",
            "becomes": _kinds(self.becomes, "one of that kind"),
            "dies": "",
        }

    def _describe_spawns(self) -> str:
        armor = f" with {self.spawn_armor} armor" if self.spawn_armor else ""
        times = f", {self.count} times" if self.count > 1 else ""
        return f"{_kinds(self.spawns, 'another of the kind')}{armor}{times}"


_PHRASES = {
    "damage": ("{} damage", "takes {} damage"),
    "fade": ("{} less a place away but at least 1", None),
    "for_each": ("{}", "gives {}"),
    "jumps": ("jumps {}", None),
    "swaps": ("changes places with it", None),
    "splash": ("splashes {}", None),
    "damage_percent": ("all damage at {}%", None),
    "cures": ("cures {}", "is cured of {}"),
    "slow": ("slows for {}", "is slowed for {}"),
    "stun": ("stuns for {}", "is stunned for {}"),
    "fright": ("scares off for {}", "is scared off for {}"),
    "gives": ("gives the status {}", "gets the status {}"),
    "heal": ("restores {} armor", "gets back {} armor"),
    "readies": ("makes it ready at once", "is ready again at once"),
    "pushes": ("moves it {}", "moves {}"),
    "transforms": ("turns it into {}", "becomes {}"),
    "food": ("{} food", None),
    "ground": ("turns the ground to {}", None),
    "spawns": ("brings {}", None),
    "hearts": ("{}", None),
    "copies": ("copies its attacks", None),
    "becomes": ("and itself becomes {}", "becomes {}"),
    "dies": ("and is spent", "is spent"),
}
"""For each key: what it does to others, and to its owner if that reads differently."""
_VERBS = {
    "damage": "deals {} damage to {whom}",
    "slow": "slows {whom} for {}",
    "stun": "stuns {whom} for {}",
    "fright": "scares off {whom} for {}",
    "gives": "gives the status {} to {whom}",
    "heal": "restores {} armor to {whom}",
    "readies": "readies {whom}",
    "pushes": "pushes {whom} {}",
    "transforms": "turns {whom} into {}",
}


def _how_much(amount: int | str) -> str:
    return {SAME: "as much", EXCESS: "the left-over"}.get(str(amount), str(amount))


def _kinds(ids: tuple[str, ...], same: str) -> str:
    words = {SAME: same, FALLEN: "the friend who died last"}
    return " or ".join(words.get(id) or with_article(in_words([id])) for id in ids)
