"""Reading armor: that of an insect, and that among the components of one that need not exist yet."""

from collections.abc import Sequence

import esper

from recess.components.armor import Armor
from recess.components.common.component import Component


def armor_left(insect: int) -> int:
    return esper.component_for_entity(insect, Armor).points


def wounds_of(insect: int) -> int:
    return esper.component_for_entity(insect, Armor).lost


def armor_among(components: Sequence[Component]) -> int:
    return next(component.full for component in components if isinstance(component, Armor))


def with_armor(components: Sequence[Component], armor: int | None) -> list[Component]:
    """In place of its kind's, if that is given."""
    return [Armor(armor, armor) if armor and isinstance(each, Armor) else each for each in components]
