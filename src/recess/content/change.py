"""`{ add = 1 }`, `{ times = 1.5 }` and `{ add = [...], remove = [...] }`."""

import math
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from typing import Any


@dataclass(frozen=True)
class NumberChange:
    times: Fraction = Fraction(1)
    add: int = 0

    def applied(self, earlier: Any) -> Any:
        """A range changes at both ends. What is not a number is left for validation to report."""
        if isinstance(earlier, list | tuple):
            return [self.applied(end) for end in earlier]
        if type(earlier) is not int:
            return earlier
        return math.floor(earlier * self.times + Fraction(1, 2)) + self.add

    def lengthened(self, reach: Any) -> Any:
        """Only the far end changes."""
        match reach:
            case [near, far]:
                return [near, self.applied(far)]
        return reach

    def widened(self, spread: Any) -> Any:
        """Both ends move outward."""
        match spread:
            case [int(first), last]:
                return [-self.applied(-first), self.applied(last)]
        return self.lengthened(spread)

    def as_table(self) -> dict[str, Any]:
        """A factor is kept as text, which is exact and is never too large."""
        table: dict[str, Any] = {}
        if self.times != 1:
            table["times"] = f"{Decimal(self.times.numerator) / self.times.denominator:f}"
        if self.add or not table:
            table["add"] = self.add
        return table


@dataclass(frozen=True)
class ListChange:
    add: list[Any] = field(default_factory=list)
    remove: list[Any] = field(default_factory=list)

    def applied(self, earlier: Any) -> Any:
        if not isinstance(earlier, list | tuple):
            return earlier
        return [item for item in earlier if item not in self.remove] + self.add

    def as_table(self) -> dict[str, Any]:
        return {"add": self.add, "remove": self.remove}


Change = NumberChange | ListChange


def is_change(value: Any) -> bool:
    """Whether a table of a stored patch is one of these."""
    return isinstance(value, dict) and not value.keys().isdisjoint(("add", "times", "remove"))
