from recess.components.common.fields import extra, key
from recess.content.definitions.base import Definition
from recess.content.definitions.look import Color
from recess.content.definitions.staging import QueenLook, Staged

THEME = "theme"
MENUS = "menus"
"""The id of the theme outside games. That of a world's theme is the world's own."""


class Theme(Staged, Definition):
    """How a part of the game looks and sounds, where a level does not say. Patch `colony`, `yard`, `mountain`, `fair`
    or `menus`, or else `all`, which those five are like. A world's name and description are on the title screen."""

    color: Color = extra("#6b4a5c", "Of a world's button and its cards in the menus, written as in a [look](#look).")
    queen: QueenLook | None = key(None, "Who waits at the end of a colony's tunnels.")
