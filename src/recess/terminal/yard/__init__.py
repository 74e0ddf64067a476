"""The yard as text."""

from recess.terminal.yard.text import YardText

__all__ = ["YardText"]
