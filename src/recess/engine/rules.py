"""A world's rules, in order."""

from typing import Any, ClassVar

from recess.components.common.component import Component


class Rule:
    """A `System`, or a part of something that systems do, such as one stage of a hit.

    Rules keep no state, so all games share them.
    """

    components: ClassVar[tuple[type[Component], ...]] = ()
    """Those that it gives a meaning to. Every ability must be among the components of some rule.

    A rule that names some comes into play once an entity has had one of them. One that names none always is.
    """


class Rules:
    """Those of one sort apply in the order given."""

    def __init__(self, *rule_types: type[Rule]) -> None:
        self.in_order = tuple(rule_type() for rule_type in rule_types)
        self._named = frozenset(component for rule in self.in_order for component in rule.components)
        self._in_play: dict[tuple[type, frozenset[type]], list[Any]] = {}

    def cover(self, component: type[Component]) -> bool:
        return component in self._named

    def in_play(self, sort: type, present: set[type]) -> list[Any]:
        """Those of one sort, in a scene that has had these types of component."""
        key = (sort, self._named.intersection(present))
        if key not in self._in_play:
            rules = [rule for rule in self.in_order if isinstance(rule, sort)]
            self._in_play[key] = [rule for rule in rules if not rule.components or present & set(rule.components)]
        return self._in_play[key]
