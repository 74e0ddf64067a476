"""The colony as text."""

from recess.terminal.colony.text import ColonyText

__all__ = ["ColonyText"]
