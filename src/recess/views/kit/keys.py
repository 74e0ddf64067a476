"""What the keys mean. Escape is not listed: it always leads back."""

import sys
from collections.abc import Mapping
from string import ascii_uppercase, digits
from typing import NamedTuple

from recess.views.kit.key_press import KeyPress


class KeyAction(NamedTuple):
    name: str
    usual_key: str


SECOND = "second-"
CARD_ACTIONS = tuple(f"card-{number}" for number in range(1, 10))
PAGE_TURNS = {"page-back": -1, "page-on": 1}
ACTIONS: Mapping[str, KeyAction] = {
    "up": KeyAction("Up", "UP"),
    "down": KeyAction("Down", "DOWN"),
    "left": KeyAction("Left", "LEFT"),
    "right": KeyAction("Right", "RIGHT"),
    "confirm": KeyAction("Confirm", "ENTER"),
    "next-button": KeyAction("Next button", "TAB"),
    "pass": KeyAction("End turn, wait", "SPACE"),
    "auto": KeyAction("Auto-play", "A"),
    "play-on": KeyAction("Play on, finish", "N"),
    "bot": KeyAction("Watch a bot", "B"),
    "speed": KeyAction("Speed", "F"),
    "undo": KeyAction("Undo", "Z"),
    "redo": KeyAction("Redo", "Y"),
    "restart": KeyAction("Restart", "R"),
    "pause": KeyAction("Pause", "P"),
    "help": KeyAction("Help", "F1"),
    "hint": KeyAction("Hint", "H"),
    "forecast": KeyAction("Forecast", "V"),
    "hand-in": KeyAction("Hand in, leave", "G"),
    "mark": KeyAction("Mark a room", "M"),
    "remover": KeyAction("Remover, shoot", "X"),
    "page-back": KeyAction("Previous page", "Q"),
    "page-on": KeyAction("Next page", "E"),
    "zoom-in": KeyAction("Zoom in", "EQUAL"),
    "zoom-out": KeyAction("Zoom out", "MINUS"),
    "fullscreen": KeyAction("Full screen", "F11"),
    "second-up": KeyAction("Player 2: up", "W"),
    "second-down": KeyAction("Player 2: down", "S"),
    "second-left": KeyAction("Player 2: left", "A"),
    "second-right": KeyAction("Player 2: right", "D"),
    "second-pass": KeyAction("Player 2: wait", "C"),
    **{action: KeyAction(f"Card {number}", str(number)) for number, action in enumerate(CARD_ACTIONS, 1)},
}
"""Settings files hold these ids and key names."""

_ALSO = {"QUESTION": "help", "SLASH": "help", "PARENRIGHT": "zoom-out"}
"""Unless they are given to something else. A Mac has F1 behind Fn, and a French keyboard has its minus under the 6."""
_CHORDS = {"Z": "undo", "Y": "redo", "F": "fullscreen", "ENTER": "fullscreen"}
"""With Ctrl, Cmd or Alt. Any other is the desktop's: Cmd-H must not spend a hint."""
_SHIFTED_CHORDS = {"Z": "redo"}
_MAC_LABELS = {("help", "F1"): "?", ("fullscreen", "F11"): "Cmd-F"}
_SPARE_KEYS = (*"IJKLNOTU", *(f"F{number}" for number in range(2, 11)), *ascii_uppercase, *digits, "HOME", "END")
_SIGNS = {"EQUAL": "+", "MINUS": "-"}


class Keymap:
    """The second player's keys may be those of other actions, but not of the first's steps: they win only where two
    people share the keyboard."""

    def __init__(self, changed: Mapping[str, str]) -> None:
        self._keys = {action: changed[action] for action in ACTIONS if action in changed}
        self._chosen_keys = set(self._keys.values())
        for action, (_, usual_key) in ACTIONS.items():
            if action not in self._keys and not self._holders(action, usual_key):
                self._keys[action] = usual_key
        for action in ACTIONS:
            if action not in self._keys:  # It is newer than the player's choice of its key for something else.
                self._keys[action] = self._spare_key(action)

    def name_of(self, press: KeyPress) -> str:
        """A key that the player chose by what it types keeps that name."""
        return press.typed if press.typed in self._chosen_keys else press.name

    def action_of(self, press: KeyPress, *, shared: bool = False, has_cards: bool = False) -> str | None:
        if press.in_chord:
            return (_SHIFTED_CHORDS if press.shifted else _CHORDS).get(press.name)
        key = self.name_of(press)
        action = self.action(key, shared=shared) or _ALSO.get(key)
        if press.pad_arrow and action in CARD_ACTIONS and not has_cards:
            return self.action(press.pad_arrow, shared=shared)
        return action

    def action(self, key: str, *, shared: bool = False) -> str | None:
        meant = [action for action, bound in self._keys.items() if bound == key]
        second_players = [action for action in meant if action.startswith(SECOND)]
        if shared and second_players:
            return second_players[0]
        return next((action for action in meant if action not in second_players), None)

    def label(self, action: str) -> str:
        key = self._keys[action]
        if sys.platform == "darwin" and (action, key) in _MAC_LABELS:
            return _MAC_LABELS[action, key]
        return _SIGNS.get(key, key.capitalize())

    def rebound(self, action: str, key: str) -> dict[str, str]:
        """The changed keys after a rebinding. An action that had this key gets the old one, so none is left without."""
        keys = dict(self._keys)
        for holder in self._holders(action, key):
            keys[holder] = self._keys[action]
        keys[action] = key
        return {other: bound for other, bound in keys.items() if bound != ACTIONS[other].usual_key}

    def _spare_key(self, action: str) -> str:
        first_players = ACTIONS[action.removeprefix(SECOND)].usual_key
        return next(key for key in (first_players, *_SPARE_KEYS) if not self._holders(action, key))

    def _holders(self, action: str, key: str) -> list[str]:
        """The actions that have this key and cannot share it with this one."""
        return [other for other, bound in self._keys.items() if bound == key and not _may_share(action, other)]


def _may_share(one: str, other: str) -> bool:
    if _is_step(one) and _is_step(other):
        return False
    return one.startswith(SECOND) or other.startswith(SECOND)


def _is_step(action: str) -> bool:
    return SECOND + action.removeprefix(SECOND) in ACTIONS
