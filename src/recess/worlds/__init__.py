"""Each world's set-up, legal moves, order of systems and state."""

from collections.abc import Callable, Mapping
from typing import Any

from recess.content.catalog import Content
from recess.worlds.colony.world import ColonyWorld
from recess.worlds.fair.world import FairWorld
from recess.worlds.mountain.world import MountainWorld
from recess.worlds.world import World
from recess.worlds.yard.world import YardWorld

WORLD_TYPES: Mapping[str, Callable[[Content, Any, int], World]] = {
    "colony": ColonyWorld,
    "yard": YardWorld,
    "mountain": MountainWorld,
    "fair": FairWorld,
}
