"""A campaign map's painting, and the picture that stands for each level."""

import math
from functools import cache

from recess.content.catalog import Content
from recess.content.definitions.missions import Campaign
from recess.views.kit.geometry import SCREEN, Point
from recess.views.kit.painting import Painting
from recess.views.landscape import Landscape
from recess.views.worlds import view_of, world_of

LEVELS_A_PAGE = 28
_ROWS = 4


def level_position(index: int, count: int) -> Point:
    """Where a level stands on a page of so many. Every other row runs from right to left."""
    across = max(5, math.ceil(count / _ROWS))
    row, step = divmod(index, across)
    column = across - 1 - step if row % 2 else step
    return 108 + 720 / (across - 1) * column, 166 + 128 * row + 9 * (step % 2)


@cache
def map_painting(landscape: Landscape, count: int) -> str:
    painting = Painting(SCREEN)
    landscape.paint(painting)
    positions = (level_position(index, count) for index in range(count))
    trail = "M-20 166" + "".join(f"L{x} {y}" for x, y in positions)
    painting.stroke(trail, landscape.trail_edge, 44, inked=4)
    painting.stroke(trail, landscape.trail_middle, 30)
    return painting.svg()


def emblems(content: Content, campaign: Campaign) -> dict[str, str]:
    """For each level, the first thing that it is the first to bring, or else its most typical."""
    chosen = {}
    seen: set[str] = set()
    for title in campaign.levels:
        features, typical = view_of(world_of(title)).level_emblems(content, content.level(title))
        novelties = [picture for picture in features if picture not in seen]
        chosen[title] = novelties[0] if seen and novelties else typical  # At first, everything is new.
        seen.update(features)
    return chosen
