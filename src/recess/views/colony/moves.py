"""The player's moves, as the rules spell them."""

from recess.views.colony.layout import TunnelPlace

REMOVER = "the remover"
EVICTOR = "the evictor"
TOOLS = (REMOVER, EVICTOR)
"""What the player can hold in place of an ant's id."""


def move_for(held: str, at: TunnelPlace) -> str:
    if held == REMOVER:
        return f"remove {at.tunnel} {at.place}"
    if held == EVICTOR:
        return f"evict {at.tunnel} {at.place}"
    return f"deploy {held} {at.tunnel} {at.place}"


def can_deploy(ant: str, legal: set[str]) -> bool:
    """Anywhere."""
    return any(move.startswith(f"deploy {ant} ") for move in legal)
