"""Trash, and the gear that it makes."""

import zlib
from functools import cached_property, partial
from typing import TYPE_CHECKING, Annotated, Any, Literal

from pydantic import AfterValidator

from recess.components import traits_of
from recess.components.colony.reactions import NamedReaction, TrashReaction, reacting
from recess.components.colony.tags import ANY_ATTACK
from recess.components.common.component import Component
from recess.components.common.fields import Flag, PatchOf, Positive, Subject, Whole, Written, extra, key
from recess.components.common.layers import ANT, TRASH
from recess.components.yard.favours import Topic
from recess.components.yard.trash import Eaten, Worth
from recess.content.definitions.insects import AntWithTraits, rhythm_for
from recess.content.definitions.look import COLORS, Look
from recess.content.definitions.patches import check_what_it_sets
from recess.content.definitions.staging import Audible
from recess.content.definitions.things import Thing, with_traits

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
    frequency: Positive = key(10, "How often it turns up, against the rest of the pool: 1 is rare and 10 is common.")
    listed: Flag = key(True, "Set it to false for one that turns up only in a yard that names it.")
    subject: Subject | None = key(None, "What a teacher who [favours](#favours) a subject counts it under.")
    gear: Gear | None = key(
        None, "In a fair, what it does to the ant that it is fitted to: any keys of an ant, as a patch."
    )
    fits: AntAbility | None = key(
        None,
        "Its gear goes only on an ant with this ability."
        " `attacks` is leaves, strikes, stings or an explosion, but neither eating nor a reaction.",
    )
    on: Annotated[dict[str, TrashReaction], Written("named")] | None = extra(
        None, "What it does in a night by being owned, by any names."
    )

    @property
    def is_eaten(self) -> bool:
        """Then it never gets into a pocket, and its value into no project."""
        return Eaten in map(type, self.traits)

    def abilities(self) -> list[str]:
        return [*super().abilities(), *self.when_owned()]

    def when_owned(self) -> list[str]:
        return [f"Owned: {reaction.sentence()}" for reaction in (self.on or {}).values()]

    def components_in_a_night(self) -> list[Component]:
        """None, unless it does something there."""
        reactions = [NamedReaction.of(name, reaction) for name, reaction in (self.on or {}).items()]
        return [*reacting(reactions), *rhythm_for(reactions)]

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


TrashWithTraits = with_traits(Trash, TRASH)
