"""How a save knows that a move still does what it did."""

import json
import zlib

from recess.state import State
from recess.worlds.registry import WORLDS


def fingerprint(world: str, state: State) -> str:
    """Part of the save format. It covers only the registered keys, so that a release can add others and still agree."""
    covered = _only(WORLDS[world].fingerprint, state)
    return f"{zlib.crc32(json.dumps(covered, sort_keys=True).encode()):08x}"


def _only(keys: frozenset[str], value: object) -> object:
    if isinstance(value, dict):
        return {key: _only(keys, item) for key, item in value.items() if key in keys}
    if isinstance(value, list):
        return [_only(keys, item) for item in value]
    return value
