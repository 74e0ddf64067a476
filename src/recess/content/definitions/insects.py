"""Ants and bees."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated, Any, Self

from recess.components.armor import Armor
from recess.components.colony.aim import Aim, Weapon
from recess.components.colony.attack import Attack, EveryAttack
from recess.components.colony.deploys import Deploys
from recess.components.colony.pacing import Ability, Rhythm
from recess.components.colony.reactions import NamedReaction, Reaction, abilities_among, reacting
from recess.components.colony.tags import ANY_ATTACK, Tagged, Tags, all_in_words
from recess.components.common.component import Component
from recess.components.common.fields import Flag, Positive, Whole, Written, extra, key
from recess.components.common.layers import ANT, BEE
from recess.content.definitions.staging import Audible
from recess.content.definitions.things import Thing, with_traits
from recess.text import counted


class Insect(Audible, Thing):
    armor: Positive = key(1, "The damage that it takes to kill it.")
    tags: Tags = extra((), "Any words, for `only`, `except` and the like. Its id is one too, as is `ants` or `bees`.")
    on: Annotated[dict[str, Reaction], Written("named")] | None = extra(None, "Its reactions, by any names.")
    attacks: EveryAttack | None = extra(None, "Patches every attack that it has, in one go.")

    @cached_property
    def reactions(self) -> tuple[NamedReaction, ...]:
        return tuple(NamedReaction.of(name, reaction) for name, reaction in (self.on or {}).items())

    @property
    def aims(self) -> list[Aim]:
        """Its abilities that look at an area."""
        looking = [reaction for reaction in self.reactions if reaction.looks_around]
        return [*(trait for trait in self.traits if isinstance(trait, Aim)), *looking]

    def has(self, ability: str) -> bool:
        """By its key; `attacks` is any that a patch of `attacks` changes."""
        if ability == ANY_ATTACK:
            return any(isinstance(trait, Attack) for trait in self.traits)
        return any(trait.name == ability for trait in self.traits)

    def with_attacks_of(self, other: "Insect") -> Self:
        keys: dict[str, Any] = {name: getattr(self, name) for name in type(self).model_fields}
        weapons = {name: weapon for name in keys if isinstance(weapon := getattr(other, name, None), Weapon)}
        keys.update(weapons)
        return self.model_construct(**keys)

    def abilities(self) -> list[str]:
        sentences = [*super().abilities(), *(reaction.sentence() for reaction in self.reactions)]
        if self.tags:
            sentences.append(f"Is one of the {all_in_words(self.tags)}.")
        return sentences

    def components(self) -> list[Component]:
        components = [Armor(self.armor, self.armor), *self._shared_components]
        if self._paced:
            components += rhythm_for(self._paced)
        return components

    @cached_property
    def _shared_components(self) -> list[Component]:
        tagged = [Tagged(self.tags)] if self.tags else []
        return [*self.traits, *reacting(self.reactions), *tagged]

    @cached_property
    def _paced(self) -> list[Ability]:
        return [ability for ability in abilities_among(self._shared_components) if ability.has_rhythm]


def rhythm_for(abilities: Iterable[Ability]) -> list[Rhythm]:
    """None, unless one of them is paced."""
    rhythm = Rhythm()
    paced = [ability for ability in abilities if ability.has_rhythm]
    for ability in paced:
        rhythm.begin(ability)
    return [rhythm] if paced else []


class Ant(Insect):
    """A defender of the colony."""

    usual_body = "ant"

    cost: Whole = key(..., "The food that it takes to deploy it.")
    listed: Flag = key(True, "Set it to false for one that is offered only by a level that names it.")
    recharge: Whole = extra(0, "Played in one turn, its card is ready again so many turns later.")

    @cached_property
    def deploying(self) -> Deploys:
        return next((trait for trait in self.traits if isinstance(trait, Deploys)), Deploys.model_construct())

    def abilities(self) -> list[str]:
        recharges = [f"Its card recharges in {counted(self.recharge, 'turn')}."] if self.recharge else []
        return [*super().abilities(), *recharges]


class Bee(Insect):
    """An attacker. A level's waves name it."""

    usual_body = "bee"

    armor: Positive = 3
    threat: Positive | None = extra(None, "What it takes of the budget of drawn waves. Left out, it is its armor.")

    @property
    def price(self) -> int:
        return self.threat or self.armor


AntWithTraits = with_traits(Ant, ANT)
BeeWithTraits = with_traits(Bee, BEE)
InsectWithTraits = with_traits(Insect, ANT, BEE)
"""For a patch that goes on either side."""
