"""The Science Fair, as the window and its menus know it."""

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.content.definitions.fair import Fair
from recess.text import counted
from recess.views.colony.scenery import EARTH
from recess.views.fair.fixed.playthrough import FixedWeekPlaythrough
from recess.views.fair.fixed.screen import FixedWeekScreen
from recess.views.fair.year.playthrough import YearPlaythrough
from recess.views.fair.year.screen import YearScreen
from recess.views.kit.svg import part
from recess.views.play.playthrough import Playthrough
from recess.views.shell.screen import Screen
from recess.views.world_view import LevelEmblems, LevelSummary, WorldView

_EMBLEM = "icons/award"
_LEVEL_ICONS = ("icons/sun", "icons/award", "icons/skull")


def _summarise(content: Content, level: Level, index: int) -> LevelSummary:
    assert isinstance(level, Fair)
    picture = part(_LEVEL_ICONS[index % len(_LEVEL_ICONS)])
    if level.term:
        return LevelSummary(picture, f"{counted(len(content.term(level.term).days), 'day')}, drawn from the seed")
    return LevelSummary(picture, f"{counted(len(level.days), 'day')}, the same every week")


def _level_emblems(content: Content, level: Level) -> LevelEmblems:
    return LevelEmblems([part(_EMBLEM)], part(_EMBLEM))


def _playthrough(level: Level) -> type[Playthrough]:
    assert isinstance(level, Fair)
    return YearPlaythrough if level.term else FixedWeekPlaythrough


def _screen(playthrough: Playthrough) -> Screen:
    return YearScreen(playthrough) if isinstance(playthrough, YearPlaythrough) else FixedWeekScreen(playthrough)


VIEW = WorldView(
    emblem=_EMBLEM,
    screen=_screen,
    playthrough=_playthrough,
    summarise=_summarise,
    custom_game=None,
    landscape=EARTH,
    level_emblems=_level_emblems,
)
