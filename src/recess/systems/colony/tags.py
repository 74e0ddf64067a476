"""Which tags an insect has."""

from collections.abc import Collection, Iterable

import esper

from recess.components.armor import Armor
from recess.components.colony.pacing import Rhythm
from recess.components.colony.tags import HIT_BEFORE, KIN, OFFSPRING, PARENT, SIDE_TAGS, WOUNDED, Origin, Tagged
from recess.components.common.component import Component
from recess.components.common.statuses import Statuses
from recess.engine.entities import kind_of, position_of
from recess.engine.scene import Scene


def tags_of(insect: int) -> set[str]:
    return tags_among(position_of(insect).layer, kind_of(insect), esper.components_for_entity(insect))


def tags_as_seen(scene: Scene, other: int, by: int, ability: str) -> set[str]:
    """With those that say how it stands to the one who is looking."""
    rhythm = esper.try_component(by, Rhythm)
    relations = {
        KIN: kind_of(other) == kind_of(by),
        OFFSPRING: esper.try_component(other, Origin) == Origin(scene.ids[by]),
        PARENT: esper.try_component(by, Origin) == Origin(scene.ids[other]),
        HIT_BEFORE: rhythm is not None and scene.ids[other] in rhythm.victims.get(ability, ()),
    }
    return tags_of(other) | {tag for tag, holds in relations.items() if holds}


def tags_among(side: str, kind: str, components: Iterable[Component]) -> set[str]:
    """For an insect that need not exist yet."""
    tags = {SIDE_TAGS.get(side, kind), kind}  # Ground and trash have only their ids.
    for component in components:
        if isinstance(component, Tagged):
            tags.update(component.tags)
        elif isinstance(component, Statuses):
            tags.update(component.in_force())
        elif isinstance(component, Armor) and component.lost:
            tags.add(WOUNDED)
    return tags


def passes(tags: Collection[str], only: Iterable[str], never: Iterable[str]) -> bool:
    """An empty `only` lets anybody through."""
    if any(tag in tags for tag in never):
        return False
    return not only or any(tag in tags for tag in only)
