"""Which menu a world's levels are chosen from."""

from recess.views.menus.fair import FairMenu
from recess.views.menus.levels import LevelsScreen
from recess.views.shell.window import RecessWindow

HEADLINE = "fair"


def menu_of(window: RecessWindow, world: str) -> LevelsScreen:
    has_a_ladder = world == HEADLINE and bool(window.content.ladder())
    return FairMenu(window, world) if has_a_ladder else LevelsScreen(window, world)
