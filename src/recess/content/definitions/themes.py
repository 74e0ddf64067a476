from recess.components.common.fields import key
from recess.content.definitions.base import Definition
from recess.content.definitions.staging import QueenLook, Staged

THEME = "theme"
MENUS = "menus"
"""The id of the theme outside games. That of a world's theme is the world's own."""


class Theme(Staged, Definition):
    """How a part of the game looks and sounds, where a level does not say. Patch `colony`, `yard`, `mountain`, `fair`
    or `menus`, or else `all`, which those five are like."""

    queen: QueenLook | None = key(None, "Who waits at the end of a colony's tunnels.")
