"""Who is on whose side."""

from recess.components.common.layers import ANT, BEE
from recess.engine.entities import position_of


def is_an_insect(entity: int) -> bool:
    """Ground and trash can have reactions too."""
    return position_of(entity).layer in (ANT, BEE)


def side_of(entity: int) -> str:
    """Ground and trash are on the ants'."""
    return BEE if position_of(entity).layer == BEE else ANT


def other_side(side: str) -> str:
    return ANT if side == BEE else BEE
