"""What the window needs of a world. Each world's folder has one, as `VIEW` in its `view.py`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.definitions.base import Level
from recess.views.dials import CustomGame
from recess.views.landscape import Landscape
from recess.views.play.playthrough import Playthrough
from recess.views.shell.screen import Screen

BY = "\N{MULTIPLICATION SIGN}"


class LevelSummary(NamedTuple):
    picture: str
    facts: str
    """Its size, in a few words."""
    endless: bool = False
    """It has a best score, and cannot be won."""
    comes_first: bool = False
    """It is listed straight after the campaigns, so that it is on the first page."""


class LevelEmblems(NamedTuple):
    """The pictures that could stand for a level on a campaign's map."""

    features: list[str]
    """Of what it brings. The first that no earlier level has brought is the one to show."""
    typical: str


@dataclass(frozen=True, kw_only=True)
class WorldView:
    """No part has a default, so that a new world cannot pass for another."""

    emblem: str
    """The name of a shipped picture."""
    screen: Callable[[Playthrough], Screen]
    playthrough: Callable[[Level], type[Playthrough]]
    summarise: Callable[[Content, Level, int], LevelSummary]
    """For a level's card. The number is its place on the page, by which neighbours can get different pictures."""
    custom_game: Callable[[Content], CustomGame] | None
    landscape: Landscape
    level_emblems: Callable[[Content, Level], LevelEmblems]
