"""The Science Fair, as the window and its menus know it."""

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.content.definitions.fair import Fair
from recess.text import counted
from recess.views.colony.scenery import EARTH
from recess.views.fair.screen import FairScreen
from recess.views.fair.week import WeekPlaythrough
from recess.views.kit.svg import part
from recess.views.world_view import LevelEmblems, LevelSummary, WorldView

_EMBLEM = "icons/award"
_LEVEL_ICONS = ("icons/sun", "icons/award", "icons/skull")


def _summarise(content: Content, level: Level, index: int) -> LevelSummary:
    assert isinstance(level, Fair)
    picture = part(_LEVEL_ICONS[index % len(_LEVEL_ICONS)])
    return LevelSummary(picture, f"{counted(len(level.days), 'day')}, bees at {level.toughness}%")


def _level_emblems(content: Content, level: Level) -> LevelEmblems:
    return LevelEmblems([part(_EMBLEM)], part(_EMBLEM))


VIEW = WorldView(
    emblem=_EMBLEM,
    screen=FairScreen,
    playthrough=WeekPlaythrough,
    summarise=_summarise,
    custom_game=None,
    landscape=EARTH,
    level_emblems=_level_emblems,
)
