"""Each world's screen, and how the menus present it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from recess.saves.session import Session
from recess.views.colony.screen import ColonyScreen
from recess.views.fair.screen import FairScreen
from recess.views.fair.week import WeekPlaythrough
from recess.views.kit.palette import GOLD, LEAF, PURPLE, TEAL
from recess.views.mountain.screen import MountainScreen
from recess.views.play.playthrough import Playthrough
from recess.views.play.screen import PlayScreen
from recess.views.shell.window import RecessWindow
from recess.views.yard.screen import YardScreen


class WorldView(NamedTuple):
    name: str
    pitch: str
    color: str
    emblem: str
    screen: type[PlayScreen]
    playthrough: type[Playthrough] = Playthrough


WORLD_VIEWS: Mapping[str, WorldView] = {
    "colony": WorldView("Ant Colony", "Keep the bees from the queen.", LEAF, "icons/leaf", ColonyScreen),
    "yard": WorldView("Schoolyard", "Scavenge a science project.", TEAL, "junk/heap", YardScreen),
    "mountain": WorldView("Wumpus Mountain", "Find the golden scales.", PURPLE, "icons/scales", MountainScreen),
    "fair": WorldView(
        "Science Fair", "One school week, through all three.", GOLD, "icons/award", FairScreen, WeekPlaythrough
    ),
}


def open_session(window: RecessWindow, session: Session, file: Path | None = None, *, replay: bool = False) -> None:
    screens = {world: view.screen for world, view in WORLD_VIEWS.items()}
    window.push(WORLD_VIEWS[session.game.world].playthrough(window, screens, session, file, replay=replay).screen())
