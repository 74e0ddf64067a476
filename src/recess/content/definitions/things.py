"""Definitions of what stands on a board. Each gives the components that its entities start with."""

import zlib
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Literal

from pydantic import AfterValidator, BeforeValidator, create_model

from recess.components import traits_of
from recess.components.armor import Armor
from recess.components.blocks_path import BlocksPath
from recess.components.colony.aim import Aim, Attack
from recess.components.common.component import Component
from recess.components.common.fields import Flag, PatchOf, Positive, Subject, Whole, Written, key, number
from recess.components.common.layers import ANT, BEE, TEACHER, TRASH
from recess.components.common.trait import Skill, Trait
from recess.components.mountain.hunt import Trail
from recess.components.pockets import Pockets
from recess.components.yard.favours import Topic
from recess.components.yard.pupil import Pace, Talks
from recess.components.yard.trash import Worth
from recess.content.change import is_change
from recess.content.definitions.base import Definition
from recess.content.definitions.look import COLORS, Look
from recess.content.definitions.staging import Audible


class Thing(Definition):
    usual_body: ClassVar[str]

    look: Annotated[Look, Written("look")] | None = key(None, "Its picture. Without one it still shows.")

    @cached_property
    def traits(self) -> tuple[Trait, ...]:
        return tuple(value for _, value in self if isinstance(value, Trait))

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
        return [trait.describe() for trait in own] + sorted(trait.lacking for trait in lacking)

    def components(self) -> list[Component]:
        return list(self.traits)


class Insect(Audible, Thing):
    armor: Positive = key(1, "The damage that it takes to kill it.")

    @property
    def reaches(self) -> list[tuple[int, int]]:
        return [trait.reach for trait in self.traits if isinstance(trait, Aim)]

    def components(self) -> list[Component]:
        return [Armor(self.armor, self.armor), *self.traits]


class Ant(Insect):
    """A defender of the colony."""

    usual_body = "ant"

    cost: Whole = key(..., "The food that it takes to deploy it.")
    listed: Flag = key(True, "Set it to false for one that is offered only by a level that names it.")


class Bee(Insect):
    """An attacker. A level's waves name it."""

    usual_body = "bee"

    armor: Positive = 3


def _with_traits(base: type[Thing], kind: str) -> type[Thing]:
    """A kind's model with a key for every trait that works on it.

    Pickle looks a class up by its name, so the result must be kept in this module as `<base>WithTraits`.
    """
    keys: dict[str, Any] = {}
    for trait in traits_of(kind):
        default = trait.model_construct() if kind in trait.innate else None
        description = " ".join((trait.__doc__ or "").split())
        keys[trait.toml_key().replace("-", "_")] = (trait | None, key(default, description))
    name = f"{base.__name__}WithTraits"
    return create_model(name, __base__=base, __module__=__name__, __doc__=base.__doc__, **keys)


AntWithTraits = _with_traits(Ant, ANT)
BeeWithTraits = _with_traits(Bee, BEE)


def _could_fit(gear: dict[str, Any]) -> dict[str, Any]:
    """What it sets is checked now. What it changes depends on the ant."""
    AntWithTraits.model_validate({"cost": 0} | _without_changes(gear))
    return gear


def _without_changes(value: Any) -> Any:
    if not isinstance(value, dict):
        return value
    return {key: _without_changes(item) for key, item in value.items() if not is_change(item)}


Gear = Annotated[dict[str, Any], PatchOf(ANT, AntWithTraits), AfterValidator(_could_fit)]
if TYPE_CHECKING:
    AntAbility = str
else:
    AntAbility = Literal[tuple(trait.toml_key() for trait in traits_of(ANT))]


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
    fits: AntAbility | None = key(None, "Its gear goes only on an ant with this ability.")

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
