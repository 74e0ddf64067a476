"""Wumpus Mountain, as the window and its menus know it."""

from functools import partial

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.content.definitions.mountain import Mountain
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.landscape import Landscape, paint_scattered
from recess.views.mountain.custom import CustomMountain
from recess.views.mountain.screen import MountainScreen
from recess.views.mountain.words import size_of
from recess.views.play.playthrough import Playthrough
from recess.views.world_view import LevelEmblems, LevelSummary, WorldView

_EMBLEM = "icons/scales"
_A_CROWD_OF_WUMPUSES = 9
_CAVERN = Landscape(
    paint=partial(paint_scattered, ground="#4d4668", widths={"crystal": 40, "mushroom": 34, "bat": 44, "boulder": 50}),
    trail_edge="#5e3d36",
    trail_middle="#8a6248",
)


def _summarise(content: Content, level: Level, index: int) -> LevelSummary:
    assert isinstance(level, Mountain)
    if level.expedition:
        picture = part("icons/lantern")
    elif level.pyramid:
        picture = part("icons/stench" if index % 2 else "icons/echo")
    elif level.wumpuses:
        picture = part("bodies/wumpus")
    else:
        picture = portrait(content, "hunter", level.hunter)
    return LevelSummary(picture, size_of(level))


def _level_emblems(content: Content, level: Level) -> LevelEmblems:
    assert isinstance(level, Mountain)
    pyramid = level.pyramid
    if pyramid is None:
        return LevelEmblems([part(_EMBLEM)], part(_EMBLEM))
    features = [part("icons/echo")]
    if pyramid.wumpuses:
        features.append(part("icons/stench"))
    if not pyramid.gentle:
        features.append(part("icons/flag"))
    typical = part("bodies/wumpus" if pyramid.wumpuses >= _A_CROWD_OF_WUMPUSES else "icons/mountain")
    return LevelEmblems(features, typical)


VIEW = WorldView(
    emblem=_EMBLEM,
    screen=MountainScreen,
    playthrough=lambda level: Playthrough,
    summarise=_summarise,
    custom_game=CustomMountain,
    landscape=_CAVERN,
    level_emblems=_level_emblems,
)
