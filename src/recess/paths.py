"""Where the game's own files are, and where the player's go."""

import os
from pathlib import Path

from platformdirs import user_data_path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries the data inside the package; a checkout keeps it at the top.
_DATA = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parents[1]

CONTENT = _DATA / "content"
EXAMPLES = _DATA / "examples"
RESOURCES = _DATA / "resources"


def home() -> Path:
    """The folder for settings, saves and mods."""
    if chosen := os.environ.get("RECESS_HOME"):
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 - unlike Path.expanduser, it never raises
    return user_data_path("Recess", appauthor=False)
