"""Seeded random numbers that are the same on every machine and Python version."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import Self, TypeVar

T = TypeVar("T")
_MASK = 2**64 - 1


@dataclass(slots=True)
class Rng:
    """SplitMix64. Its state is one integer, which keeps clones cheap and saves stable."""

    state: int
    loaded: bool | None = None
    """For asking "what if": every chance then works, or none does."""

    @classmethod
    def stream(cls, seed: int, purpose: str) -> Self:
        """One of a seed's independent streams: drawing from it never shifts another."""
        digest = blake2b(f"{seed}/{purpose}".encode(), digest_size=8).digest()
        return cls(int.from_bytes(digest, "big"))

    def copy(self) -> Self:
        return type(self)(self.state, self.loaded)

    def below(self, limit: int) -> int:
        self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        bits = self.state
        bits = ((bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
        bits = ((bits ^ (bits >> 27)) * 0x94D049BB133111EB) & _MASK
        return ((bits ^ (bits >> 31)) * limit) >> 64

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent if self.loaded is None else self.loaded

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.below(len(choices))]

    def sample(self, choices: Sequence[T], count: int) -> list[T]:
        pool = list(choices)
        for taken in range(count):
            other = self.between(taken, len(pool) - 1)
            pool[taken], pool[other] = pool[other], pool[taken]
        return pool[:count]
