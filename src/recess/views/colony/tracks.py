"""The colony's animations. The animator puts them on the timeline, and the painters read them from it."""

from typing import NamedTuple

from recess.views.colony.layout import TunnelPlace
from recess.views.colony.poses import Pose
from recess.views.kit.geometry import Box
from recess.views.kit.timeline import Track


class Trajectory(NamedTuple):
    source: Pose
    target: Pose
    projectile: str | None = None
    """A picture that points to the right. Without one, a leaf is thrown."""


class Leg(NamedTuple):
    start: Pose
    end: Pose
    arc: float = 0


class PictureChange(NamedTuple):
    old: str
    new: str


class GroundChange(NamedTuple):
    at: TunnelPlace
    old: str
    new: str
    """The ids of the ground."""


class RisingIcon(NamedTuple):
    picture: str
    over: Pose
    crossed_out: bool = False


class Ring(NamedTuple):
    around: Pose
    color: str


class Harvest(NamedTuple):
    food: int
    """Negative if it leaves the larder."""
    harvester: Pose


NOBODY = -1
"""In place of an id, for what happens to the board itself."""

ARRIVE = Track[None]()
MOVE = Track[Leg]()
LEAVE = Track[Pose | None]()
"""With whoever eats it, if anybody does."""
FADE = Track[None]()
"""Beside a `LEAVE` that is no death."""
FAINT = Track[None]()
"""A death that it comes back from."""
BECOME = Track[PictureChange]()
ARMOR = Track[int]()
"""The change."""
STATUS = Track[str]()
"""One that it did not have."""

THROW = Track[None]()
JAB = Track[None]()
LUNGE = Track[None]()
SWELL = Track[None]()
PULSE = Track[None]()
HOP = Track[None]()
HIT = Track[Pose]()

LEAF_THROWN = Track[Trajectory]()
RAY = Track[Trajectory]()
SPLASH = Track[Trajectory]()
BLAST = Track[Pose]()
RING = Track[Ring]()
PUFF = Track[Pose]()
SWEEP = Track[Box]()
"""Over what a trick reaches."""
RISING_ICON = Track[RisingIcon]()
HARVEST = Track[Harvest]()
HEARTS = Track[int]()
"""The change."""
GROUND = Track[GroundChange]()
