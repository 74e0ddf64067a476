"""How a component says where it looks, so that the engine can say who is there."""

from typing import NamedTuple, Protocol


class Area(NamedTuple):
    """A block of places around its holder, in some layers."""

    layers: tuple[str, ...]
    ahead: int
    """1 for one who faces right, and -1 for one who faces left."""
    reach: tuple[int, int]
    """`[near, far]` in steps ahead."""
    rows: tuple[int, int] = (0, 0)
    """`[first, last]`, counted from the holder's own."""


class Aimed(Protocol):
    @property
    def name(self) -> str:
        """Its key in TOML."""

    def area(self, layer: str) -> Area:
        """For a holder who is in this layer."""
