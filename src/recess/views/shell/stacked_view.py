from abc import ABC, abstractmethod
from typing import ClassVar

import arcade

from recess.views.kit.ui import Ui


class StackedView(arcade.View, ABC):
    """All that the window knows of a screen."""

    see_through: ClassVar[bool] = False
    """The screen below is painted first."""
    music = "title"
    focus: str | None = None
    """The name of the control that the confirm key presses."""

    @abstractmethod
    def paint(self, ui: Ui) -> None: ...

    def closed(self) -> None:
        """It has left the stack for good."""

    def content_changed(self) -> None:
        """The mods were loaded again."""
