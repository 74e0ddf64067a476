"""What an insect or a piece of ground does when something happens."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import Field

from recess.components.colony.aim import Pick, Side
from recess.components.colony.attack import Attack
from recess.components.colony.effects import EXCESS, SAME, Amount
from recess.components.colony.pacing import Ability
from recess.components.colony.reach import EVERYWHERE, HERE, Reach, Spread, describe_area
from recess.components.colony.tags import Tags, in_words
from recess.components.common.component import Component
from recess.components.common.fields import Flag, Written, extra, key
from recess.text import counted

When = Literal[
    "arrives",
    "turn",
    "attacks",
    "hurt",
    "kills",
    "blocked",
    "dies",
    "removed",
    "moves",
    "healed",
    "resists",
    "gets-through",
    "turn-ends",
    "wave",
    "other-arrives",
    "other-moves",
    "other-attacks",
    "other-hurt",
    "other-dies",
    "other-gets-through",
]
Target = Literal["self", "other", "opponent", "places"]

AS_OTHERS_SEE_IT: dict[When, When] = {
    "arrives": "other-arrives",
    "moves": "other-moves",
    "attacks": "other-attacks",
    "hurt": "other-hurt",
    "dies": "other-dies",
    "gets-through": "other-gets-through",
}
WATCHED = frozenset(AS_OTHERS_SEE_IT.values())

_OCCASIONS = {
    "arrives": "it arrives",
    "turn": "it acts",
    "attacks": "it attacks",
    "hurt": "it is hurt",
    "kills": "it kills",
    "blocked": "it is blocked",
    "dies": "it dies",
    "removed": "it is removed",
    "moves": "it moves",
    "healed": "it is healed",
    "resists": "it resists a hit",
    "gets-through": "it is about to reach the queen",
    "turn-ends": "a turn ends",
    "wave": "a wave is about to enter",
}
_SIGHTS = {
    "other-arrives": "arrives",
    "other-moves": "moves in",
    "other-attacks": "attacks",
    "other-hurt": "is hurt",
    "other-dies": "dies",
    "other-gets-through": "is about to reach the queen",
}
OTHERS = {
    "attacks": "its victim",
    "kills": "its victim",
    "hurt": "the attacker",
    "resists": "the attacker",
    "dies": "its killer",
    "blocked": "the blocker",
}
"""Who the other one is, on each occasion of its own that has one."""


class Reaction(Attack):
    """`on.NAME` is an aim, pacing and effects, with a `when`. Without a target it does nothing at all."""

    kinds = ()
    means = "reactions"

    when: Annotated[tuple[When, ...], Field(min_length=1), Written("several")] = key(..., "What sets it off.")
    by: Tags = extra((), "An attack with one of these tags must have set it off.")
    each_one: Flag = extra(
        False, "Runs once for each other one, as for each of three who die in one blast, and not once for them all."
    )
    target: Target | None = key(
        None,
        "`other` is the attacker, the victim, the blocker or whoever it saw, and `opponent` whom that last one hit or"
        " was hit by. With `other` and `self`, `only` and its like test the other one, if there is one. `places` are"
        " those that it reaches, for `spawns` and `ground`; their tags are their ground's id, and those of who is there"
        " or `empty`. Left out, the aim chooses.",
    )
    pick: Pick = "all"
    damage: Amount = key(
        0, 'Armor that a hit takes. `"same"` is as much as set it off, and `"excess"` what a kill had left over.'
    )
    heal: Amount = extra(0, "Armor for the target, likewise. Aimed at itself when it `dies`, this revives it.")

    @property
    def passes_guards(self) -> bool:
        """A guest is sheltered neither from itself nor from kindness."""
        return self.target == "self" or (self.side == "friends" and not self.does_damage)

    @property
    def revives(self) -> bool:
        """If it is set off by its owner's death."""
        return self.target == "self" and not self.effects.isdisjoint(("heal", "becomes"))

    @property
    def looks_around(self) -> bool:
        """Its reach means something."""
        return self.target in (None, "places") or not WATCHED.isdisjoint(self.when)

    @property
    def is_routine(self) -> bool:
        """Nothing but the passing of time sets it off."""
        return self.when == ("turn",) and self.target != "other"

    def describe(self) -> str:
        return f"{self.describe_occasion()}, {self._describe_deed()}."

    def sentence(self) -> str:
        if not self.is_routine:
            return super().sentence()
        limits = self.model_copy(update={"after": 0, "every": 1}).describe_pacing()
        own_state = self.describe_conditions() if self.target == "self" else ""
        return f"{self._describe_rhythm()}{own_state}, {self._describe_deed()}{f' ({limits})' if limits else ''}."

    def _describe_deed(self) -> str:
        if self.target == "self":
            rises = "rises again: it " if "dies" in self.when and self.revives else ""
            return f"it {rises}{self.describe_effects(on_itself=True)}"
        if self.target == "places" and self.effects <= {"ground", "spawns"}:
            return f"it {self.describe_effects(on_itself=True)} {self._describe_places()}"
        if self.target == "places":
            return f"{self._describe_places()}: {self.describe_effects()}{self.describe_tags()}"
        whom = self._describe_whom()
        if self.target is None and self.effects == {"food"}:
            return f"it {self.describe_effects()} per target: {whom}"
        deed = self.describe_effects_on(whom)
        words = f"it {deed}" if deed else f"to {whom}: {self.describe_effects()}"
        return f"{words}{self.describe_tags()}"

    def _describe_rhythm(self) -> str:
        every = f"every {self.every} turns" if self.every > 1 else "every turn"
        if not self.after:
            return every.capitalize()
        after = f"After {counted(self.after, 'turn')}"
        is_once = self.uses == 1 or self.dies or self.becomes
        return after if is_once else f"{after}, and then {every}"

    def describe_occasion(self) -> str:
        one = {"enemies": "an enemy", "friends": "a friend", "both": "an insect"}[self.side]
        occasions = [_OCCASIONS[when] for when in self.when if when in _OCCASIONS]
        if self.target == "self" and occasions:
            occasions[-1] += self.describe_conditions()
        if sights := " or ".join(_SIGHTS[when] for when in self.when if when in _SIGHTS):
            area = describe_area(self.reach, self.tunnels)
            is_stepped_on = self.when == ("other-moves",) and area.startswith("in ")
            sight = f"moves {area.replace('in ', 'into ', 1)}" if is_stepped_on else f"{area} {sights}"
            occasions.append(f"{one}{self.describe_conditions()} {sight}")
        by = f", by {in_words(self.by)}" if self.by else ""
        each = ", for each one" if self.each_one and self.target != "other" else ""
        return f"When {' or '.join(occasions)}{by}{each}"

    def _describe_whom(self) -> str:
        if self.target == "other":
            conditions = "" if WATCHED.issuperset(self.when) else self.describe_conditions()
            return f"{OTHERS.get(self.when[0], 'that one')}{conditions}"
        return "that one's opponent" if self.target == "opponent" else self.describe_targets()

    def _describe_places(self) -> str:
        area = describe_area(self.reach, self.tunnels)
        if self.reach == HERE and self.pick == "all":
            return f"{area}{self.describe_conditions()}"
        which = {"all": "every", "random": "a random", "farthest": "the farthest"}.get(self.pick, "the nearest")
        places = f"{self.up_to} places" if self.up_to > 1 and self.pick != "all" else "place"
        return f"in {which} {places}{self.describe_conditions()} {area}"


class GroundReaction(Reaction):
    """As an insect's, but about whoever is there. The ground takes its turn after the bees, and the ants are its
    friends. With `dies` it is gone, and the place is dry or wet as it was on the map."""

    when: Annotated[tuple[Literal["arrives", "turn"], ...], Field(min_length=1), Written("several")] = key(
        ..., "`arrives`: somebody is put there, or moves there. `turn`: once a turn."
    )
    target: Target | None = key("other", "`other` is whoever arrives, or stands there. With `false` the aim chooses.")
    side: Side = "both"

    def describe_conditions(self) -> str:
        return super().describe_conditions().replace(" (friends too)", "").replace("friends too, ", "")

    def describe_occasion(self) -> str:
        one = {"enemies": "a bee", "friends": "an ant", "both": "an insect"}[self.side]
        verbs = {"arrives": "arrives", "turn": "ends a turn here"}
        return f"When {one}{self.describe_conditions()} {' or '.join(verbs[when] for when in self.when)}"

    def _describe_whom(self) -> str:
        return "that one" if self.target == "other" else super()._describe_whom()


class TrashReaction(Reaction):
    """It works in every night for as long as the trash is owned, fitted or not. It is on the ants' side, and looks out
    over the whole board from place 0 of tunnel 0. It `arrives` as a night begins, and its `turn` is the first."""

    reach: Reach = EVERYWHERE
    tunnels: Spread = EVERYWHERE

    def describe_occasion(self) -> str:
        return super().describe_occasion().replace(_OCCASIONS["arrives"], "a night begins")


class NamedReaction(Reaction):
    """One that knows the name that it was given."""

    id: str

    @classmethod
    def of(cls, id: str, reaction: Reaction, **changes: Any) -> Self:
        keys = {name: getattr(reaction, name) for name in Reaction.model_fields}
        return cls.model_construct(**(keys | changes), id=id)

    @cached_property
    def name(self) -> str:
        return f"on.{self.id}"

    def answering(self, damage: int, excess: int) -> Self:
        """With a number for each word."""
        numbers = {SAME: damage, EXCESS: excess}
        amounts = {name: numbers[getattr(self, name)] for name in ("damage", "heal") if getattr(self, name) in numbers}
        return self.model_copy(update=amounts) if amounts else self


@dataclass(frozen=True, slots=True)
class Reactions(Component):
    """In the order in which they were written."""

    all: tuple[NamedReaction, ...]


@dataclass(frozen=True, slots=True)
class Watchful(Component):
    """One of its reactions is to what others do, so it is told of that."""


def reacting(reactions: Sequence[NamedReaction]) -> list[Component]:
    """The components of one who has these."""
    components: list[Component] = [Reactions(tuple(reactions))] if reactions else []
    if any(WATCHED.intersection(reaction.when) for reaction in reactions):
        components.append(Watchful())
    return components


def abilities_among(components: Iterable[Component]) -> list[Ability]:
    """Reactions too."""
    abilities: list[Ability] = []
    for component in components:
        if isinstance(component, Ability):
            abilities.append(component)
        elif isinstance(component, Reactions):
            abilities += component.all
    return abilities
