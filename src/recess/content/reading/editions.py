"""Keeps a mod's meaning when the game later gains an id that the mod had taken for its own."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import tomli

from recess.content.reading.source import Entry
from recess.paths import RESOURCES
from recess.text import slug

ASIDE = "built-in-"
"""What the id of a built-in definition gains when it gives way to a mod's."""


def meant_as_new(entries: Sequence[Entry], edition: str) -> bool:
    """Whether these entries for one id would have been a whole definition of their own, in their mod's edition."""
    then = _editions().get(edition, {}).get(entries[0].kind)
    if then is None or entries[0].id in then["ids"]:
        return False
    keys = {slug(key) for entry in entries for key in entry.table}
    return "like" in keys or set(then["required"]) <= keys <= set(then["keys"])


@cache
def _editions() -> dict[str, Any]:
    return tomli.loads((RESOURCES / "editions.toml").read_text("utf-8"))
