"""Each world's screen, and how the menus present it."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from recess.saves.session import Session
from recess.views.colony.screen import ColonyScreen
from recess.views.kit.palette import LEAF, PURPLE, TEAL
from recess.views.mountain.screen import MountainScreen
from recess.views.play.screen import PlayScreen
from recess.views.window import RecessWindow
from recess.views.yard.screen import YardScreen


class WorldView(NamedTuple):
    name: str
    pitch: str
    color: str
    emblem: str
    screen: type[PlayScreen]


WORLD_VIEWS: Mapping[str, WorldView] = {
    "colony": WorldView("Ant Colony", "Keep the bees from the queen.", LEAF, "icons/leaf", ColonyScreen),
    "yard": WorldView("Schoolyard", "Scavenge a science project.", TEAL, "junk/heap", YardScreen),
    "mountain": WorldView("Wumpus Mountain", "Find the golden scales.", PURPLE, "icons/scales", MountainScreen),
}


def open_session(window: RecessWindow, session: Session, file: Path | None = None, *, replay: bool = False) -> None:
    window.push(WORLD_VIEWS[session.game.world].screen(window, session, file, replay=replay))
