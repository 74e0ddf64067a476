"""Statuses that are patches."""

from dataclasses import dataclass, field

from recess.components.common.component import Changing, Component


@dataclass(frozen=True, slots=True)
class Lasting(Component):
    """What the rules need to know of a status."""

    turns: int
    stacks: int
    has_patch: bool


@dataclass(slots=True)
class Altered(Changing):
    """The statuses that are now part of an insect's components, and how many times over."""

    stacks: dict[str, int] = field(default_factory=dict)
    copied: tuple[str, str] | None = None
    """The side and the kind whose attacks it has as well."""
