"""A table with the names that players see in place of its ids. It is for wording, and not for the rules."""

from typing import Any

from recess.components.colony.splits import OWN_KIND
from recess.components.colony.tags import TAG
from recess.components.common.layers import ANT, BEE, GROUND, INSECT, STATUS
from recess.content.catalog import Content
from recess.content.change import is_change
from recess.content.shapes import Shape

_KINDS = {TAG: (STATUS, ANT, BEE, GROUND), INSECT: (ANT, BEE), OWN_KIND: (ANT, BEE)}
"""Where to look, in this order, for an id that may be of several kinds."""


def with_names(content: Content, value: Any, shape: Shape) -> Any:
    if is_change(value):
        return {key: with_names(content, ids, shape) if isinstance(ids, list) else ids for key, ids in value.items()}
    if isinstance(value, dict):
        return {key: with_names(content, item, shape.inner(key)) for key, item in value.items()}
    if isinstance(value, list) and shape.item:
        return [with_names(content, item, shape.item) for item in value]
    if isinstance(value, str) and shape.names:
        kinds = (content.definitions.get(kind, {}) for kind in _KINDS.get(shape.names, (shape.names,)))
        return next((things[value].name for things in kinds if value in things), value)
    return value
