"""What the name of a file says about it."""

import re
from pathlib import PurePath

MEDIA = (".png", ".jpg", ".jpeg", ".wav")
"""What a definition can name."""
_FOREIGN_MEDIA = (".gif", ".bmp", ".webp", ".svg", ".tif", ".tiff", ".heic", ".mp3", ".ogg", ".flac", ".m4a", ".aiff")
_BACKUP = re.compile(r"^#.*#$|~$|\.(bak|old|orig|swp|tmp)$", re.IGNORECASE)
_README = re.compile(r"(?<![a-z])(read.?me|licen[cs]e|copying|change(s|log)|credits|authors|notes|todo)(?![a-z])")
_ILLUSTRATION = re.compile(r"(?<![a-z])(screen.?shots?|preview|thumbnail|cover|banner|logo|icon|docs)(?![a-z])")
_TOOL_SETTINGS = ("pyproject", "ruff", "taplo", "tombi", "uv", "pixi", "mise", "cargo", "book", "netlify", "typos")
_COPY = re.compile(r"( \(\d+\)|( -)? copy( \(?\d+\)?)?| \(.*conflicted copy.*\)|[-_ .](backup|old))$", re.IGNORECASE)
_VERSION = re.compile(r"[-_ ](v\d+(\.\d+)*|\d+(\.\d+)+)$", re.IGNORECASE)


def is_clutter(name: str) -> bool:
    """What a system or an editor leaves behind."""
    return name.startswith((".", "~$")) or name == "__MACOSX"


def is_backup(name: str) -> bool:
    return bool(_BACKUP.search(name))


def is_toml(name: str) -> bool:
    return name.lower().endswith((".toml", ".toml.txt"))


def is_trash_list(name: str) -> bool:
    """Of a file among others. One that is a mod by itself may be any `.txt`."""
    return "trash" in name.lower() and name.lower().endswith((".txt", ".dat")) and not is_toml(name)


def is_mod_file(name: str) -> bool:
    """Whether it can be a mod by itself."""
    return name.lower().endswith((".toml", ".zip", ".txt")) or is_trash_list(name)


def is_media(name: str) -> bool:
    return name.lower().endswith(MEDIA + _FOREIGN_MEDIA)


def is_readme(name: str) -> bool:
    return bool(_README.search(name.lower())) and not is_toml(name)


def is_illustration(path: str) -> bool:
    return bool(_ILLUSTRATION.search(path.lower()))


def is_tool_settings(name: str) -> bool:
    return name.lower().removesuffix(".toml") in _TOOL_SETTINGS


def is_copy(name: str) -> bool:
    return bool(_COPY.search(PurePath(name).stem))


def bare_name(name: str) -> str:
    """Of a mod, without what a download or an update adds: `pebbles-1.2 (1).zip` is `pebbles`."""
    stem = PurePath(name).stem if is_mod_file(name) else name
    return _VERSION.sub("", _COPY.sub("", stem))
