from dataclasses import dataclass

from recess.components.common.component import Component


@dataclass(frozen=True, slots=True)
class Kind(Component):
    """The id of the definition that an entity was made from."""

    id: str
