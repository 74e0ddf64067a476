from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any


class Entrances(Sequence[str]):
    """The moves into the open rooms, spelt out only when they are read: a huge mountain has tens of thousands."""

    def __init__(self, frontier: dict[int, str]) -> None:
        self._names = frontier.values()

    def __len__(self) -> int:
        return len(self._names)

    def __iter__(self) -> Iterator[str]:
        return (f"enter {name}" for name in self._names)

    def __getitem__(self, index: Any) -> Any:
        if isinstance(index, slice):
            return list(self)[index]
        from_start = range(len(self))[index]
        from_end = len(self) - 1 - from_start
        if from_start < from_end:
            names = islice(self._names, from_start, None)
        else:
            names = islice(reversed(self._names), from_end, None)
        return f"enter {next(names)}"
