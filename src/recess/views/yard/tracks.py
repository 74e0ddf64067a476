"""The yard's animations. The animator puts them on the timeline, and the painters read them from it."""

from typing import NamedTuple

from recess.views.kit.geometry import Point
from recess.views.kit.timeline import Track

STEP_SECONDS = 0.12


class FlyingItem(NamedTuple):
    picture: str
    fate: str
    """Pocketed, eaten or tossed."""
    start: Point
    pocket: int | None = None
    """The one that it flies to, unless that is the last that is filled."""


STEP = Track[Point]()
"""With where it began."""
LEAVE = Track[Point | None]()
"""With where they stood."""
FLYING_ITEM = Track[FlyingItem]()
BLAST = Track[Point]()
SPEECH = Track[str]()
BELL = Track[None]()
TALLY = Track[None]()
"""The teacher goes through the pockets."""
STAMP = Track[None]()
"""The grade comes down."""
