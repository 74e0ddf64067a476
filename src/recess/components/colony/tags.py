"""Words by which abilities tell insects, and attacks, apart."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from recess.components.common.component import Component
from recess.components.common.fields import Names, Written
from recess.components.common.layers import ANT, BEE
from recess.text import listed

TAG = "tag"
Tags = Annotated[tuple[Annotated[str, Names(TAG)], ...], Written("several")]

SIDE_TAGS = {ANT: "ants", BEE: "bees"}
"""Every insect has one of these."""
ANY_ATTACK = "attacks"
"""Every attack, bite and reaction has this one."""
EMPTY = "empty"
"""A place has this one if no insect is there."""
WOUNDED = "wounded"
"""An insect has this one while it is below its full armor."""

# These depend on who is looking.
KIN = "kin"
OFFSPRING = "offspring"
PARENT = "parent"
HIT_BEFORE = "hit-before"
RELATIONS = (KIN, OFFSPRING, PARENT, HIT_BEFORE)
SAME_ATTACKER = "same-attacker"
"""For `resists`: an attack has this one if its owner is of the kind that last did damage there."""


@dataclass(frozen=True, slots=True)
class Origin(Component):
    """Of an insect that an effect has spawned, or ground that one has laid."""

    parent: int
    """By its lasting id."""


@dataclass(frozen=True, slots=True)
class Tagged(Component):
    """Besides these, an insect's id, its side and its statuses count as its tags."""

    tags: tuple[str, ...]


def in_words(ids: Iterable[str]) -> str:
    return " or ".join(id.replace("-", " ") for id in ids)


def as_a_name(id: str) -> str:
    """Capitals tell a kind from a common word: "a Short", "a Hungry"."""
    return " ".join(word[:1].upper() + word[1:] for word in in_words([id]).split())


def all_in_words(ids: Iterable[str]) -> str:
    return listed([in_words([id]) for id in ids])
