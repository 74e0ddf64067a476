"""How a component says where it looks, so that the engine can say who is there."""

from typing import NamedTuple, Protocol


class Area(NamedTuple):
    """A stretch of its holder's row, in some layers."""

    layers: tuple[str, ...]
    ahead: int
    """1 for one who faces right, and -1 for one who faces left."""
    reach: tuple[int, int]
    """`[near, far]` in steps ahead."""


class Aimed(Protocol):
    @classmethod
    def toml_key(cls) -> str: ...

    def area(self, layer: str) -> Area:
        """For a holder who is in this layer."""
