"""What the keys mean. Escape is not listed: it always leads back."""

from collections.abc import Mapping
from string import ascii_uppercase, digits

from pyglet.window.key import symbol_string

SECOND = "second-"
ACTIONS: Mapping[str, tuple[str, str]] = {
    "up": ("Up", "UP"),
    "down": ("Down", "DOWN"),
    "left": ("Left", "LEFT"),
    "right": ("Right", "RIGHT"),
    "confirm": ("Confirm", "ENTER"),
    "next-button": ("Next button", "TAB"),
    "pass": ("End turn, wait", "SPACE"),
    "auto": ("Auto-play", "A"),
    "bot": ("Watch a bot", "B"),
    "speed": ("Speed", "F"),
    "undo": ("Undo", "Z"),
    "redo": ("Redo", "Y"),
    "restart": ("Restart", "R"),
    "pause": ("Pause", "P"),
    "help": ("Help", "F1"),
    "hint": ("Hint", "H"),
    "forecast": ("Forecast", "V"),
    "hand-in": ("Hand in", "G"),
    "mark": ("Mark a room", "M"),
    "remover": ("Remover", "X"),
    "page-back": ("Previous page", "Q"),
    "page-on": ("Next page", "E"),
    "zoom-in": ("Zoom in", "EQUAL"),
    "zoom-out": ("Zoom out", "MINUS"),
    "fullscreen": ("Full screen", "F11"),
    "second-up": ("Player 2: up", "W"),
    "second-down": ("Player 2: down", "S"),
    "second-left": ("Player 2: left", "A"),
    "second-right": ("Player 2: right", "D"),
    "second-pass": ("Player 2: wait", "C"),
    **{f"card-{number}": (f"Card {number}", str(number)) for number in range(1, 10)},
}
"""Action: (what it is called, its usual key). Settings files hold the action ids and key names."""

_SAME_AS = {"RETURN": "ENTER", "ADD": "EQUAL", "PLUS": "EQUAL", "SUBTRACT": "MINUS"}
_SPARE_KEYS = (*"IJKLNOTU", *(f"F{number}" for number in range(2, 11)), *ascii_uppercase, *digits, "HOME", "END")
_SIGNS = {"EQUAL": "+", "MINUS": "-"}


def key_name(symbol: int) -> str:
    name = symbol_string(symbol).removeprefix("NUM_").removeprefix("_")
    return _SAME_AS.get(name, name)


class Keymap:
    """The second player's keys may be those of other actions, but not of the first's steps: they win only where two
    people share the keyboard."""

    def __init__(self, changed: Mapping[str, str]) -> None:
        self._keys = {action: changed[action] for action in ACTIONS if action in changed}
        usual = {action: key for action, (_, key) in ACTIONS.items() if action not in changed}
        self._keys |= {action: key for action, key in usual.items() if not self._holders(action, key)}
        for action in (action for action in usual if action not in self._keys):  # It is newer than the player's choice.
            spare = (ACTIONS[action.removeprefix(SECOND)][1], *_SPARE_KEYS)
            self._keys[action] = next(key for key in spare if not self._holders(action, key))

    def action(self, key: str, *, shared: bool = False) -> str | None:
        meant = [
            action for action, bound in self._keys.items() if bound == key and (shared or not action.startswith(SECOND))
        ]
        return max(meant, key=lambda action: action.startswith(SECOND), default=None)

    def label(self, action: str) -> str:
        return _SIGNS.get(self._keys[action], self._keys[action].capitalize())

    def rebound(self, action: str, key: str) -> dict[str, str]:
        """The changed keys after a rebinding. An action that had this key gets the old one, so none is left without."""
        keys = self._keys | dict.fromkeys(self._holders(action, key), self._keys[action]) | {action: key}
        return {other: bound for other, bound in keys.items() if bound != ACTIONS[other][1]}

    def _holders(self, action: str, key: str) -> list[str]:
        """The actions that have this key and cannot share it with this one."""
        return [
            other
            for other, bound in self._keys.items()
            if bound == key and ((_is_step(other) and _is_step(action)) or SECOND not in other + action)
        ]


def _is_step(action: str) -> bool:
    return SECOND + action.removeprefix(SECOND) in ACTIONS
