"""A level mixed to taste, with a dial for each choice."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

T_co = TypeVar("T_co", covariant=True)


class DialOption(NamedTuple, Generic[T_co]):
    label: str
    value: T_co


@dataclass
class Dial(Generic[T_co]):
    name: str
    options: Sequence[DialOption[T_co]]
    chosen: int = 0

    @property
    def label(self) -> str:
        return self.options[self.chosen].label

    @property
    def value(self) -> T_co:
        return self.options[self.chosen].value

    def can_turn(self, by: int) -> bool:
        return 0 <= self.chosen + by < len(self.options)

    def turn(self, by: int) -> None:
        self.chosen += by


class CustomGame(ABC):
    @abstractmethod
    def dials(self) -> Sequence[Dial[object]]: ...

    @abstractmethod
    def overrides(self) -> dict[str, object]:
        """For the world's first level, as `--set` would give them."""


def number_dial(name: str, numbers: Sequence[int], *, usual: int, unit: str = "") -> Dial[int]:
    return Dial(name, [DialOption(f"{number}{unit}", number) for number in numbers], numbers.index(usual))
