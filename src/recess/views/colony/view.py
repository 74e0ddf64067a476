"""The colony, as the window and its menus know it."""

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.content.definitions.colony import Colony
from recess.text import counted
from recess.views.colony.custom import CustomColony
from recess.views.colony.scenery import EARTH
from recess.views.colony.screen import ColonyScreen
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.play.playthrough import Playthrough
from recess.views.world_view import BY, LevelEmblems, LevelSummary, WorldView

_EMBLEM = "icons/leaf"


def _summarise(content: Content, level: Level, index: int) -> LevelSummary:
    assert isinstance(level, Colony)
    ants = level.ants or tuple(content.ants)
    picture = portrait(content, "ant", ants[index % len(ants)])
    bees = counted(sum(wave.count for wave in level.waves), "bee")
    facts = f"{len(level.rows)} {BY} {len(level.rows[0])}, {level.food} food, {bees}"
    if level.draw:
        facts = f"{counted(level.dawn, 'turn')} to dawn" if level.dawn else f"{level.food} food"
        facts += ", new each time"
    return LevelSummary(picture, facts, endless=bool(level.endless), comes_first=bool(level.draw))


def _level_emblems(content: Content, level: Level) -> LevelEmblems:
    assert isinstance(level, Colony)
    bees = [portrait(content, "bee", wave.bee) for wave in level.waves]
    ants = level.hand or level.ants
    typical = portrait(content, "ant", ants[-1]) if ants else part(_EMBLEM)
    return LevelEmblems(bees, typical)


VIEW = WorldView(
    emblem=_EMBLEM,
    screen=ColonyScreen,
    playthrough=lambda level: Playthrough,
    summarise=_summarise,
    custom_game=CustomColony,
    landscape=EARTH,
    level_emblems=_level_emblems,
)
