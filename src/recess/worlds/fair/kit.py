"""What the player owns, in either kind of week. Every part is immutable, so a shallow copy is a clone."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Member:
    """A kind of ant in the colony."""

    kind: str
    depth: int | None = None
    """Where it was recruited, counted from 0. A school year has no depths."""
    gear: tuple[str, ...] = ()


@dataclass(kw_only=True)
class Kit:
    ants: tuple[Member, ...] = ()
    stash: tuple[str, ...] = ()
    """The trash that is on no ant."""

    def owned(self) -> list[tuple[str, str | None]]:
        """Every piece of trash, with the kind of ant that wears it, if one does."""
        spare = [(item, None) for item in self.stash]
        worn = [(item, member.kind) for member in self.ants for item in member.gear]
        return [*spare, *worn]
