"""A world's rules, in order."""

from collections.abc import Set
from typing import ClassVar, TypeVar

from recess.components.common.component import Component


class Rule:
    """A `System`, or a part of something that systems do, such as one stage of a hit.

    Rules keep no state, so all games share them.
    """

    components: ClassVar[tuple[type[Component], ...]] = ()
    """Those that it gives a meaning to. Every ability must be among the components of some rule."""


R = TypeVar("R", bound=Rule)


class Rules:
    """Those of one sort apply in the order given."""

    def __init__(self, *rule_types: type[Rule]) -> None:
        self.in_order = tuple(rule_type() for rule_type in rule_types)

    def of_sort(self, sort: type[R], present: Set[type]) -> list[R]:
        """Without those whose components are all absent, and which could therefore have no effect."""
        rules = [rule for rule in self.in_order if isinstance(rule, sort)]
        return [rule for rule in rules if not rule.components or not present.isdisjoint(rule.components)]

    def cover(self, component: type[Component]) -> bool:
        return any(component in rule.components for rule in self.in_order)
