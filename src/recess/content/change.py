"""`{ add = 1 }`, `{ times = 1.5 }` and `{ add = [...], remove = [...] }`."""

import math
from dataclasses import dataclass, field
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


@dataclass(frozen=True)
class ListChange:
    add: list[Any] = field(default_factory=list)
    remove: list[Any] = field(default_factory=list)

    def applied(self, earlier: Any) -> Any:
        if not isinstance(earlier, list | tuple):
            return earlier
        return [item for item in earlier if item not in self.remove] + self.add


Change = NumberChange | ListChange
