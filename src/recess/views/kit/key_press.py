"""A key that went down, by name. Settings files hold these names."""

from typing import NamedTuple

from pyglet.window import key

_SAME_AS = {"RETURN": "ENTER", "ADD": "EQUAL", "PLUS": "EQUAL", "SUBTRACT": "MINUS"}
_PAD_ARROWS = {key.NUM_8: "UP", key.NUM_2: "DOWN", key.NUM_4: "LEFT", key.NUM_6: "RIGHT"}
_CHORD_MODIFIERS = key.MOD_CTRL | key.MOD_COMMAND | key.MOD_ALT
_MODIFIER_KEYS = (key.LCTRL, key.RCTRL, key.LCOMMAND, key.RCOMMAND, key.LALT, key.RALT, key.LOPTION, key.ROPTION)


class KeyPress(NamedTuple):
    typed: str
    """In the player's layout; empty if the system has no name for it."""
    name: str
    """The same, but as on a US keyboard for the number row and for letters that are not Latin."""
    pad_arrow: str | None
    """The arrow that shares this key with a digit of the number pad."""
    in_chord: bool
    """Ctrl, Cmd or Alt is held."""
    shifted: bool


def key_press(symbol: int | None, modifiers: int, position: str | None) -> KeyPress:
    """`position` names what a US keyboard has in the key's place."""
    typed = _name_of(symbol) if symbol else ""
    is_foreign = not typed or typed.startswith("user_key")
    return KeyPress(
        typed=typed,
        name=position if position and (is_foreign or position.isdigit()) else typed,
        pad_arrow=_PAD_ARROWS.get(symbol or 0),
        in_chord=bool(modifiers & _CHORD_MODIFIERS) and symbol not in _MODIFIER_KEYS,
        shifted=bool(modifiers & key.MOD_SHIFT),
    )


def _name_of(symbol: int) -> str:
    name = key.symbol_string(symbol).removeprefix("NUM_").removeprefix("_")
    return _SAME_AS.get(name, name)
