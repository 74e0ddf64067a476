from abc import ABC, abstractmethod
from typing import ClassVar

import arcade

from recess.game import Game
from recess.views.kit.geometry import SCREEN, Point
from recess.views.kit.ui import Ui


class StackedView(arcade.View, ABC):
    """All that the window knows of a screen."""

    see_through: ClassVar[bool] = False
    """The screen below is painted first."""
    notices_foot: ClassVar[Point] = (SCREEN.x, SCREEN.height - 84)
    """The middle of the lowest notice's bottom edge."""
    focus: str | None = None
    """The name of the control that the confirm key presses."""

    @abstractmethod
    def paint(self, ui: Ui) -> None: ...

    def game_shown(self) -> Game | None:
        """The one whose music and effects go with this screen. A menu has none."""
        return None

    def closed(self) -> None:
        """It has left the stack for good."""

    def content_changed(self) -> None:
        """The mods were loaded again."""
