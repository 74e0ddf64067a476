"""The colony's animations. The animator puts them on the timeline, and the painters read them from it."""

from typing import NamedTuple

from recess.views.colony.poses import Pose
from recess.views.kit.timeline import Track


class Shot(NamedTuple):
    source: Pose
    target: Pose
    projectile: str | None = None
    """A picture that points to the right. Without one, a leaf is thrown."""


class RisingIcon(NamedTuple):
    icon: str
    over: Pose


class Harvest(NamedTuple):
    food: int
    harvester: Pose


ARRIVE = Track[None]()
MOVE = Track[None]()
LEAVE = Track[Pose | None]()
"""With whoever eats it, if anybody does."""
ARMOR = Track[int]()
"""The change."""

THROW = Track[None]()
JAB = Track[None]()
LUNGE = Track[None]()
SWELL = Track[None]()
HOP = Track[None]()
HIT = Track[Pose]()

LEAF_THROWN = Track[Shot]()
RAY = Track[Shot]()
BLAST = Track[Pose]()
RISING_ICON = Track[RisingIcon]()
HARVEST = Track[Harvest]()
