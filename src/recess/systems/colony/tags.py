"""Which tags an insect has."""

from collections.abc import Collection, Iterable

import esper

from recess.components.colony.tags import SIDE_TAGS, Tagged
from recess.components.common.component import Component
from recess.components.common.statuses import Statuses
from recess.engine.entities import kind_of, position_of


def tags_of(insect: int) -> set[str]:
    return tags_among(position_of(insect).layer, kind_of(insect), esper.components_for_entity(insect))


def tags_among(side: str, kind: str, components: Iterable[Component]) -> set[str]:
    """For an insect that need not exist yet."""
    tags = {SIDE_TAGS.get(side, kind), kind}  # The ground has only its id.
    for component in components:
        if isinstance(component, Tagged):
            tags.update(component.tags)
        elif isinstance(component, Statuses):
            tags.update(status for status, left in component.left.items() if left)
    return tags


def passes(tags: Collection[str], only: Iterable[str], never: Iterable[str]) -> bool:
    """An empty `only` lets anybody through."""
    if any(tag in tags for tag in never):
        return False
    return not only or any(tag in tags for tag in only)
