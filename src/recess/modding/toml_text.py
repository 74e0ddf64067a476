"""Keys and values as a modder would type them."""

import re
from typing import Any

from recess.text import printable

_ESCAPES = {'"': r"\"", "\\": r"\\", "\n": r"\n"}


def toml_key(key: str) -> str:
    return key if re.fullmatch("[A-Za-z0-9_-]+", key) else toml_value(key)


def toml_value(value: Any) -> str:
    if isinstance(value, str):
        escaped = "".join(map(_escaped, value))
        return f'"{escaped}"'
    if isinstance(value, dict):
        pairs = ", ".join(f"{toml_key(key)} = {toml_value(item)}" for key, item in value.items())
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(toml_value, value))}]"
    return str(value).lower()


def _escaped(char: str) -> str:
    if char in _ESCAPES:
        return _ESCAPES[char]
    return char if printable(char) == char else f"\\u{ord(char):04x}"
