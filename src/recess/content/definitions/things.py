"""Definitions of what stands on a board. Each gives the components that its entities start with."""

import zlib
from collections.abc import Iterable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, create_model

from recess.components import traits_of
from recess.components.armor import Armor
from recess.components.blocks_path import BlocksPath
from recess.components.colony.aim import Aim
from recess.components.colony.attack import Attack, EveryAttack
from recess.components.colony.deploys import Deploys
from recess.components.colony.pacing import Ability, Rhythm
from recess.components.colony.reactions import NamedReaction, Reaction, abilities_among, reacting
from recess.components.colony.tags import ANY_ATTACK, Tagged, Tags, in_words
from recess.components.common.component import Component
from recess.components.common.fields import Flag, PatchOf, Positive, Subject, Whole, Written, extra, key, number
from recess.components.common.layers import ANT, BEE, TEACHER, TRASH
from recess.components.common.trait import Skill, Trait
from recess.components.mountain.hunt import Trail
from recess.components.pockets import Pockets
from recess.components.yard.favours import Topic
from recess.components.yard.pupil import Pace, Talks
from recess.components.yard.trash import Worth
from recess.content.definitions.base import Definition
from recess.content.definitions.look import COLORS, Look
from recess.content.definitions.patches import check_what_it_sets
from recess.content.definitions.staging import Audible
from recess.text import counted


class Thing(Definition):
    usual_body: ClassVar[str]

    look: Annotated[Look, Written("look")] | None = key(None, "Its picture. Without one it still shows.")

    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        values = (getattr(self, name) for name in type(self).model_fields)
        return tuple(value for value in values if isinstance(value, Trait))

    @cached_property
    def portrait(self) -> Look:
        look = self.look or Look()
        return look if look.body else look.model_copy(update={"body": self.usual_body})

    def abilities(self) -> list[str]:
        """Sentences about what sets it apart from a bare one of its kind, skills first."""
        usual = {field.default for field in type(self).model_fields.values() if isinstance(field.default, Trait)}
        own = [trait for trait in self.traits if trait not in usual]
        own.sort(key=lambda trait: (not isinstance(trait, Attack), not isinstance(trait, Skill)))
        lacking = [trait for trait in usual if type(trait) not in map(type, self.traits)]
        return [trait.sentence() for trait in own] + sorted(trait.lacking for trait in lacking)

    def components(self) -> list[Component]:
        return list(self.traits)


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

    @property
    def reaches(self) -> list[tuple[int, int]]:
        return [aim.reach for aim in self.aims]

    def has(self, ability: str) -> bool:
        """By its key; `attacks` is any attack."""
        if ability == ANY_ATTACK:
            return any(isinstance(trait, Attack) for trait in self.traits)
        return any(trait.name == ability for trait in self.traits)

    def abilities(self) -> list[str]:
        sentences = [*super().abilities(), *(reaction.sentence() for reaction in self.reactions)]
        if self.tags:
            sentences.append(f"Counts as {in_words(self.tags, 'and')}.")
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
        return [ability for ability in abilities_among(self._shared_components) if ability.is_paced]


def rhythm_for(abilities: Iterable[Ability]) -> list[Rhythm]:
    """None, unless one of them is paced."""
    rhythm = Rhythm()
    paced = [ability for ability in abilities if ability.is_paced]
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


def _with_traits(base: type[Thing], *kinds: str) -> type[Thing]:
    """A kind's model with a key for every trait that works on it.

    Pickle looks a class up by its name, so the result must be kept in this module as `<base>WithTraits`.
    """
    keys: dict[str, Any] = {}
    for trait in (trait for kind in kinds for trait in traits_of(kind)):
        default = trait.model_construct() if set(kinds) <= set(trait.innate) else None
        description = " ".join((trait.__doc__ or "").split())
        keys[trait.toml_key().replace("-", "_")] = (trait | None, key(default, description))
    name = f"{base.__name__}WithTraits"
    return create_model(name, __base__=base, __module__=__name__, __doc__=base.__doc__, **keys)


AntWithTraits = _with_traits(Ant, ANT)
BeeWithTraits = _with_traits(Bee, BEE)
InsectWithTraits = _with_traits(Insect, ANT, BEE)
"""For a patch that goes on either side."""

Gear = Annotated[
    dict[str, Any],
    PatchOf(ANT, AntWithTraits, ("listed",)),
    AfterValidator(partial(check_what_it_sets, AntWithTraits, cost=0)),
]
if TYPE_CHECKING:
    AntAbility = str
else:
    AntAbility = Literal[(*(trait.toml_key() for trait in traits_of(ANT)), ANY_ATTACK)]


class Trash(Audible, Thing):
    """Something to find in the yard."""

    usual_body = "heap"

    value: Whole = key(..., "What it adds to a project.")
    frequency: Positive = key(10, "How often it turns up, against the rest of the pool: 1 is rare and 30 is common.")
    listed: Flag = key(True, "Set it to false for one that turns up only in a yard that names it.")
    subject: Subject | None = key(None, "What a teacher who [favours](#favours) a subject counts it under.")
    gear: Gear | None = key(
        None, "In a fair, what it does to the ant that it is fitted to: any keys of an ant, as a patch."
    )
    fits: AntAbility | None = key(None, "Its gear goes only on an ant with this ability; `attacks` is any attack.")

    @classmethod
    def name_from(cls, id: str) -> str:
        return id.replace("-", " ")

    @cached_property
    def portrait(self) -> Look:
        """Without a look it is a heap, in a colour that tells it from most others."""
        if self.look:
            return super().portrait
        checksum = zlib.crc32(self.name.encode(errors="replace"))
        colors = list(COLORS.values())
        return Look(body=self.usual_body, color=colors[checksum % len(colors)])

    def components(self) -> list[Component]:
        components: list[Component] = [Worth(self.value), *self.traits]
        if self.subject:
            components.append(Topic(self.subject))
        return components


TrashWithTraits = _with_traits(Trash, TRASH)


def _as_range(iq: Any) -> Any:
    if isinstance(iq, list | tuple) and len(iq) != 2:
        raise ValueError("must be one number, or [low, high]")
    return iq if isinstance(iq, list | tuple) else (iq, iq)


def _low_first(iq: tuple[int, int]) -> tuple[int, int]:
    if iq[0] > iq[1]:
        raise ValueError(f"must give the lower number first: [{iq[1]}, {iq[0]}]")
    return iq


Range = Annotated[tuple[Positive, Positive], BeforeValidator(_as_range), AfterValidator(_low_first), Written("range")]


YardBot = Literal["nearest", "random", "still", "value", "planner"]


class Classmate(Thing):
    """Someone who scavenges the yard. The first one that a level lists is the player."""

    usual_body = "ralph"

    iq: Range = key((50, 70), "A number, or `[low, high]` to draw one. The grade is the pockets' worth divided by it.")
    pockets: Whole = key(10, "How many items it can carry.")
    speed: Annotated[int, number(25, 400)] = key(100, "Steps in a hundred rounds.")
    bot: YardBot = key("nearest", "How it plays when no person steers it.")
    says: tuple[str, ...] = key((), "Lines that it says in turn, one for each item that it pockets.")

    def components(self) -> list[Component]:
        components: list[Component] = [Pockets(self.pockets), Pace(self.speed), BlocksPath()]
        if self.says:
            components.append(Talks(self.says))
        return components


class Teacher(Thing):
    """Who grades the projects."""

    usual_body = "hoover"

    says: tuple[str, ...] = key((), "Lines that it says in turn, one each time that it confiscates.")

    def components(self) -> list[Component]:
        components: list[Component] = [BlocksPath(), *self.traits]
        if self.says:
            components.append(Talks(self.says))
        return components


TeacherWithTraits = _with_traits(Teacher, TEACHER)


class Hunter(Thing):
    """A way to search a mountain. Its id is also the name of a bot."""

    usual_body = "hunter"

    searches: Literal["depth-first", "breadth-first", "random", "logic"] = key(
        "depth-first", "Which open room it enters next. Only `logic` reads the clues."
    )

    def components(self) -> list[Component]:
        return [Trail()]
