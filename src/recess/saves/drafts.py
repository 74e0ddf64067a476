"""Whatever is being written has a hidden name until it is whole. A kill leaves such a draft behind."""

import glob
import os
import shutil
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

_SECONDS_UNTIL_ABANDONED = 60
"""A younger one may be the work of another copy of Recess."""


def draft_of(path: Path) -> Path:
    return path.parent / f".{path.name}.{os.getpid()}.tmp"


def staging_folder(mods: Path) -> Path:
    return mods / f".incoming-{uuid4().hex[:6]}"


def remove_drafts_of(path: Path) -> None:
    _remove_abandoned(path.parent, f".{glob.escape(path.name)}.[0-9]*.tmp")


def remove_drafts_in(home: Path) -> None:
    for pattern in (".*.json.[0-9]*.tmp", "saves/.*.json.[0-9]*.tmp", "mods/.incoming-*"):
        _remove_abandoned(home, pattern)


def _remove_abandoned(folder: Path, pattern: str) -> None:
    """Files or folders. One that cannot be removed does no harm."""
    with suppress(OSError):
        for draft in folder.glob(pattern):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > _SECONDS_UNTIL_ABANDONED:
                    _remove(draft)


def _remove(draft: Path) -> None:
    if draft.is_dir():
        shutil.rmtree(draft)
    else:
        draft.unlink()
