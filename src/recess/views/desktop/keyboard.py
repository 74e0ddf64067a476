"""Where a key is on the keyboard, whatever it types. Windows needs no help: it names keys as a US keyboard does."""

from collections.abc import Mapping
from importlib import import_module
from string import ascii_uppercase, digits

_X11_ROWS = {10: (*"1234567890", "MINUS", "EQUAL"), 24: "QWERTYUIOP", 38: "ASDFGHJKL", 52: "ZXCVBNM", 61: ("SLASH",)}
X11_POSITIONS: Mapping[int, str] = {
    code: name for first_code, row in _X11_ROWS.items() for code, name in enumerate(row, first_code)
}
"""By key code, the name of what a US keyboard has there."""
_QUARTZ_NAMES = {name: name.lower() for name in ascii_uppercase + digits}
_QUARTZ_NAMES |= {"MINUS": "MINUS", "EQUAL": "EQUALS", "SLASH": "SLASH"}


def position_on_a_mac() -> str | None:
    """Of the key whose event is being handled."""
    cocoa = import_module("pyglet.libs.darwin.cocoapy")  # They load only there.
    quartzkey = import_module("pyglet.libs.darwin.quartzkey")
    event = cocoa.ObjCClass("NSApplication").sharedApplication().currentEvent()
    if event is None or event.type() not in (cocoa.NSKeyDown, cocoa.NSKeyUp):
        return None
    code = event.keyCode()
    return next((name for name, quartz in _QUARTZ_NAMES.items() if getattr(quartzkey, f"QZ_{quartz}") == code), None)
