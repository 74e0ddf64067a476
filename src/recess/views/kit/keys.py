"""What the keys mean. Escape is not listed: it always leads back."""

from collections.abc import Mapping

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
_SIGNS = {"EQUAL": "+", "MINUS": "-"}


def key_name(symbol: int) -> str:
    name = symbol_string(symbol).removeprefix("NUM_").removeprefix("_")
    return _SAME_AS.get(name, name)


class Keymap:
    """The second player's keys may be those of other actions: they win only where two people share the keyboard."""

    def __init__(self, changed: Mapping[str, str]) -> None:
        self._keys = {action: changed.get(action, usual) for action, (_, usual) in ACTIONS.items()}
        # A key that the player chose goes before the usual key of an action that is newer than that choice.
        self._by_rank = sorted(self._keys, key=lambda action: (not action.startswith(SECOND), action not in changed))

    def action(self, key: str, *, shared: bool = False) -> str | None:
        meant = (action for action in self._by_rank if shared or not action.startswith(SECOND))
        return next((action for action in meant if self._keys[action] == key), None)

    def label(self, action: str) -> str:
        return _SIGNS.get(self._keys[action], self._keys[action].capitalize())

    def rebound(self, action: str, key: str) -> dict[str, str]:
        """The changed keys after a rebinding. An action that had this key gets the old one, so none is left without."""
        keys = self._keys | {
            other: self._keys[action]
            for other, bound in self._keys.items()
            if bound == key and other.startswith(SECOND) == action.startswith(SECOND)
        }
        return {other: bound for other, bound in (keys | {action: key}).items() if bound != ACTIONS[other][1]}
