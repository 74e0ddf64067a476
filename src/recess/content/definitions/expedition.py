"""What a hunter takes into a generated mountain, and what can be brought out."""

from typing import Annotated

from recess.components.common.fields import Table, key, number
from recess.content.definitions.rewards import RewardId


class Expedition(Table):
    """A hunt in a pyramid on too little oil, with things to find. The hunter may leave at any time."""

    oil: Annotated[int, number(1, 200)] = key(8, "The rooms that the lantern lasts.")
    arrows: Annotated[int, number(0, 3)] = key(1, "Each kills the Wumpus in an open room, or proves that it has none.")
    finds: tuple[RewardId, ...] = key(
        (), "Each lies in a room of its own, off the way to the scales. If rooms run out, the last are left out."
    )
    rescue: Annotated[int, number(0, 100)] = key(
        0, "In a school year, the hearts that a lost hunt costs besides the bag. It never takes the last."
    )
    hoard: RewardId | None = key(None, "What a shot Wumpus leaves in its room.")
