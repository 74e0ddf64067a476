"""A world's rules, in order."""

from collections.abc import Sequence
from typing import Any, ClassVar, Protocol, TypeVar

from recess.components.common.component import Component


class Rule:
    """A `System`, or a part of something that systems do, such as one stage of a hit.

    Rules keep no state, so all games share them.
    """

    component: ClassVar[type[Component] | None] = None
    """The one that it works on. Until an entity has had it, the rule has nothing to do, and is left out."""
    also_carries_out: ClassVar[tuple[type[Component], ...]] = ()
    """Other abilities that get their meaning here. Every ability must be named by some rule, in either way."""


class Rules:
    """Those of one sort apply in the order given."""

    def __init__(self, *rule_types: type[Rule]) -> None:
        self.in_order = tuple(rule_type() for rule_type in rule_types)
        self._needed = frozenset(rule.component for rule in self.in_order)
        self._in_play: dict[tuple[type, frozenset[type | None]], list[Any]] = {}

    def carry_out(self, ability: type[Component]) -> bool:
        return any(ability is rule.component or ability in rule.also_carries_out for rule in self.in_order)

    def in_play(self, sort: type, present: set[type]) -> list[Any]:
        """Those of one sort, in a scene that has had these types of component."""
        key = (sort, self._needed.intersection(present))
        if key not in self._in_play:
            rules = [rule for rule in self.in_order if isinstance(rule, sort)]
            self._in_play[key] = [rule for rule in rules if rule.component is None or rule.component in present]
        return self._in_play[key]


R = TypeVar("R", bound=Rule)


class RulesOf(Protocol):
    def __call__(self, sort: type[R], /) -> Sequence[R]: ...


class RulesInPlay(dict[type, list[Any]]):
    """One scene's, by sort. It is a dict because every hit asks it several times. Clear it when `present` grows."""

    def __init__(self, rules: Rules, present: set[type]) -> None:
        self._rules = rules
        self._present = present

    def __missing__(self, sort: type) -> list[Any]:
        self[sort] = self._rules.in_play(sort, self._present)
        return self[sort]
