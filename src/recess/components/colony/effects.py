"""The one way to say what an attack or a reaction does."""

from collections.abc import Callable
from functools import cached_property
from typing import Annotated, Any, NamedTuple

from pydantic import ValidatorFunctionWrapHandler, WrapSerializer, WrapValidator

from recess.components.colony.counts import ForEach
from recess.components.colony.spreading import Jumps, Push, Splash
from recess.components.colony.tags import all_in_words, as_a_name, in_words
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
"""The keys that only say how much goes where. Each of the others has a rule."""
_NOT_ON_THE_VICTIM = {"food", "ground", "spawns", "hearts", "copies", "becomes", "dies"}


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
        return bool(self.does_damage or self.effects - _NOT_ON_THE_VICTIM)

    def describe_effects(self, *, on_itself: bool = False) -> str:
        """`on_itself`, it is the rest of a sentence that begins with "it"."""
        if on_itself:
            parts = [(phrase.on_itself or phrase.text).format(value) for phrase, value in self._phrases()]
            return listed(parts) or "does nothing"
        parts = [phrase.text.format(value) for phrase, value in self._phrases()]
        return ", ".join(parts).removeprefix("and ") or "no harm"

    def describe_effects_on(self, whom: str) -> str | None:
        """The rest of a sentence that begins with "it". None if some effect has no such verb."""
        deeds: list[str] = []
        for phrase, value in self._phrases():
            if phrase.on_whom is None:
                return None
            deeds.append(phrase.on_whom.format(value, whom="them" if deeds else whom))
        return listed(deeds) if deeds else None

    def _phrases(self) -> list[tuple["Phrase", object]]:
        """Those of the keys that it uses, each with its value in words."""
        used = [(phrase, phrase.value(self)) for name, phrase in PHRASES.items() if getattr(self, name)]
        return [(phrase, value) for phrase, value in used if value is not None]


class Phrase(NamedTuple):
    """How one key of `Effects` reads."""

    text: str
    value: Callable[[Effects], object] = lambda _: ""
    """What goes in place of `{}`. None leaves the phrase out."""
    on_itself: str | None = None
    """If it reads differently when the owner is its own target."""
    on_whom: str | None = None
    """As a verb that takes the target as its object."""


def _how_much(amount: int | str) -> str:
    return {SAME: "as much", EXCESS: "the left-over"}.get(str(amount), str(amount))


def _kinds(ids: tuple[str, ...], same: str) -> str:
    words = {SAME: same, FALLEN: "the friend who died last"}
    return " or ".join(words.get(id) or with_article(as_a_name(id)) for id in ids)


def _food(it: Effects) -> str:
    return f"{'brings' if it.food > 0 else 'takes'} {abs(it.food)}"


def _hearts(it: Effects) -> str:
    return f"{'restores' if it.hearts > 0 else 'costs'} {counted(abs(it.hearts), 'heart')}"


def _spawns(it: Effects) -> str:
    armor = f" with {it.spawn_armor} armor" if it.spawn_armor else ""
    times = f", {it.count} times" if it.count > 1 else ""
    return f"{_kinds(it.spawns, 'another of the kind')}{armor}{times}"


PHRASES = {
    "damage": Phrase(
        "{} damage",
        lambda it: _how_much(it.damage),
        on_itself="takes {} damage",
        on_whom="deals {} damage to {whom}",
    ),
    "fade": Phrase("{} less a place away but at least 1", lambda it: it.fade if it.damage else None),
    "jumps": Phrase("jumps {}", lambda it: it.jumps and it.jumps.describe()),
    "splash": Phrase("splashes {}", lambda it: it.splash and it.splash.describe()),
    "damage_percent": Phrase("all damage at {}%", lambda it: None if it.damage_percent == 100 else it.damage_percent),
    "cures": Phrase(
        "cures {}",
        lambda it: "every status" if EVERY_STATUS in it.cures else all_in_words(it.cures),
        on_itself="is cured of {}",
    ),
    "slow": Phrase(
        "slows for {}",
        lambda it: counted(it.slow, "turn"),
        on_itself="is slowed for {}",
        on_whom="slows {whom} for {}",
    ),
    "stun": Phrase(
        "stuns for {}",
        lambda it: counted(it.stun, "action"),
        on_itself="is stunned for {}",
        on_whom="stuns {whom} for {}",
    ),
    "fright": Phrase(
        "scares off for {}",
        lambda it: counted(it.fright, "action"),
        on_itself="is scared off for {}",
        on_whom="scares off {whom} for {}",
    ),
    "gives": Phrase(
        "gives the status {}",
        lambda it: all_in_words(it.gives),
        on_itself="gets the status {}",
        on_whom="gives the status {} to {whom}",
    ),
    "heal": Phrase(
        "restores {} armor",
        lambda it: _how_much(it.heal),
        on_itself="gets back {} armor",
        on_whom="restores {} armor to {whom}",
    ),
    "readies": Phrase("makes it ready at once", on_itself="is ready again at once", on_whom="readies {whom}"),
    "pushes": Phrase(
        "moves it {}",
        lambda it: it.pushes and it.pushes.describe_way(),
        on_itself="moves {}",
        on_whom="pushes {whom} {}",
    ),
    "swaps": Phrase("changes places with it"),
    "transforms": Phrase(
        "turns it into {}",
        lambda it: _kinds(it.transforms, "one of its own kind"),
        on_itself="becomes {}",
        on_whom="turns {whom} into {}",
    ),
    "food": Phrase("{} food", _food),
    "ground": Phrase("turns the ground to {}", lambda it: it.ground and in_words([it.ground])),
    "spawns": Phrase("brings {}", _spawns),
    "for_each": Phrase("{}", lambda it: it.for_each and it.for_each.describe(), on_itself="gives {}"),
    "hearts": Phrase("{}", _hearts),
    "copies": Phrase("copies its attacks"),
    "becomes": Phrase(
        "and itself becomes {}",
        lambda it: _kinds(it.becomes, "one of that kind"),
        on_itself="becomes {}",
    ),
    "dies": Phrase("and is spent", on_itself="is spent"),
}
"""By key, in the order in which a sentence has them."""
