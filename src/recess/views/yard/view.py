"""The schoolyard, as the window and its menus know it."""

from functools import partial

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.content.definitions.yard import Yard
from recess.text import counted
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.landscape import Landscape, paint_scattered
from recess.views.play.playthrough import Playthrough
from recess.views.world_view import BY, LevelEmblems, LevelSummary, WorldView
from recess.views.yard.custom import CustomYard
from recess.views.yard.screen import YardScreen

_EMBLEM = "junk/heap"
_PARK = Landscape(
    paint=partial(paint_scattered, ground="#7d9f66", widths={"tree": 90, "hedge": 60, "boulder": 50, "weeds": 30}),
    trail_edge="#9aa574",
    trail_middle="#c4b68c",
)


def _summarise(content: Content, level: Level, index: int) -> LevelSummary:
    assert isinstance(level, Yard)
    if level.bell:
        picture = part("icons/players" if level.players > 1 else "icons/bell")
    else:
        picture = portrait(content, "classmate", level.classmates[-1])
    facts = f"{len(level.ground)} {BY} {len(level.ground[0])}, {counted(len(level.classmates), 'classmate')}"
    return LevelSummary(picture, facts)


def _level_emblems(content: Content, level: Level) -> LevelEmblems:
    assert isinstance(level, Yard)
    features = [portrait(content, "classmate", id) for id in level.classmates]
    features.append(portrait(content, "teacher", level.teacher))
    if level.mines:
        features.append(part("icons/mine"))
    if level.patrol:
        features.append(part("icons/whistle"))
    if content.teachers[level.teacher].traits:
        features.append(part("icons/subject"))
    if level.legs > 1:
        features.append(part("icons/swap"))
    features += [portrait(content, "trash", id) for id in level.legend.values()]
    return LevelEmblems(features, part("icons/bell" if level.bell else _EMBLEM))


VIEW = WorldView(
    emblem=_EMBLEM,
    screen=YardScreen,
    playthrough=lambda level: Playthrough,
    summarise=_summarise,
    custom_game=CustomYard,
    landscape=_PARK,
    level_emblems=_level_emblems,
)
