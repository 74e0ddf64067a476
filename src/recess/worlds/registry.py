"""What each world consists of. A world is registered here and nowhere else, and no part of it may be left out."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from recess.components import traits_of
from recess.components.common.layers import ANT, BEE, CLASSMATE, HUNTER, TEACHER, TRASH
from recess.content.catalog import Content
from recess.content.definitions.fair import Fair
from recess.engine.rules import Rules
from recess.worlds.colony.world import ColonyWorld
from recess.worlds.fair.fixed.world import FairWorld
from recess.worlds.fair.year.world import YearWorld
from recess.worlds.mountain.world import MountainWorld
from recess.worlds.world import World
from recess.worlds.yard.world import YardWorld


@dataclass(frozen=True, kw_only=True)
class WorldParts:
    """The last three belong to layers above the rules, so they are entry points, for `pkgutil.resolve_name`.

    That way the rules load no bot, and nothing but the window loads OpenGL.
    """

    start: Callable[[Content, Any, int], World]
    """Sets a level up with a seed."""
    things: tuple[str, ...]
    """The kinds of definition that stand on its board."""
    rules: Rules
    fingerprint: frozenset[str]
    """The keys of the state, at any depth, by which a save knows that a move still does what it did.

    They are part of the save format: a later release may add keys to the state, but not to this set.
    """
    bots: str
    """Its `WorldBots`: who can play it, and its hint."""
    text: str
    """What makes its `WorldText` from a game, for the terminal."""
    view: str
    """Its `WorldView`, for the window."""

    def __post_init__(self) -> None:
        for kind in self.things:
            for ability in traits_of(kind):
                if not self.rules.carry_out(ability):
                    raise TypeError(
                        f"{ability.__name__} is an ability of the {kind} that no rule carries out. "
                        "Make it the component of a rule, and list that rule in its world's RULES."
                    )


def _start_week(content: Content, level: Fair, seed: int) -> World:
    return YearWorld(content, level, seed) if level.term else FairWorld(content, level, seed)


def _keys(words: str) -> frozenset[str]:
    return frozenset(["turn", "outcome", *words.split()])


_COLONY_KEYS = _keys("food hive ants bees kind tunnel place armor")
_YARD_KEYS = _keys("grid trash classmates kind name row col iq pockets value grade winners")
_MOUNTAIN_KEYS = _keys("at visited path")

WORLDS: Mapping[str, WorldParts] = {
    "colony": WorldParts(
        start=ColonyWorld,
        things=(ANT, BEE),
        rules=ColonyWorld.rules,
        fingerprint=_COLONY_KEYS,
        bots="recess.bots.colony:BOTS",
        text="recess.terminal.colony:ColonyText",
        view="recess.views.colony.view:VIEW",
    ),
    "yard": WorldParts(
        start=YardWorld,
        things=(CLASSMATE, TEACHER, TRASH),
        rules=YardWorld.rules,
        fingerprint=_YARD_KEYS,
        bots="recess.bots.yard:BOTS",
        text="recess.terminal.yard:YardText",
        view="recess.views.yard.view:VIEW",
    ),
    "mountain": WorldParts(
        start=MountainWorld,
        things=(HUNTER,),
        rules=MountainWorld.rules,
        fingerprint=_MOUNTAIN_KEYS,
        bots="recess.bots.mountain:BOTS",
        text="recess.terminal.mountain:MountainText",
        view="recess.views.mountain.view:VIEW",
    ),
    "fair": WorldParts(
        start=_start_week,
        things=(),  # It is made of the other three.
        rules=Rules(),
        fingerprint=_keys("phase hearts stash gear stage money stickers") | _COLONY_KEYS | _YARD_KEYS | _MOUNTAIN_KEYS,
        bots="recess.bots.fair:BOTS",
        text="recess.terminal.fair:week_text",
        view="recess.views.fair.view:VIEW",
    ),
}
"""By the kind of their levels in TOML."""
