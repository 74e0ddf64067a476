"""The mountain as text."""

from recess.terminal.mountain.text import MountainText

__all__ = ["MountainText"]
