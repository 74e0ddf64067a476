"""Versioned JSON files: how they are read, written, and kept when something is wrong with them."""

import json
import os
import time
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from recess.game import Json
from recess.saves.drafts import draft_of

_REPLACE_RETRIES = 10


class Unusable(Exception):
    """A file that cannot be opened, and should be left alone. The text names the file and the cause."""


class TooNew(Unusable):
    """It must never be overwritten."""


class Damaged(Unusable):
    def __init__(self, path: Path, cause: str) -> None:
        super().__init__(f"{path}: this file is damaged ({cause})")
        self.path = path

    def set_aside(self) -> str:
        """Rename the file so that nothing overwrites it, and say so."""
        kept = self.path.with_name(f"{self.path.name}.{uuid4().hex[:6]}.damaged")
        try:
            self.path.rename(kept)
        except OSError as error:
            raise Unusable(f"{self}, and it could not be set aside: {error.strerror}") from None
        return f"{self.path.name} was damaged. It is kept as {kept.name} in {kept.parent}."


def read_document(path: Path, format: str, newest: int) -> Json:
    try:
        document = json.loads(path.read_bytes())
    except OSError as error:
        raise Unusable(f"{path}: cannot be read: {error.strerror}") from None
    except (ValueError, RecursionError):
        raise Damaged(path, "it is not complete JSON") from None
    if not isinstance(document, dict) or document.get("format") != format or type(document.get("version")) is not int:
        raise Damaged(path, f"it is not a {format} file")
    if document["version"] > newest:
        versions = f"format version {document['version']}; this one reads up to {newest}"
        raise TooNew(f"{path}: this file is from a newer Recess ({versions}). Update Recess to open it.")
    return document


def write_document(path: Path, document: Json) -> None:
    """Whole or not at all: a kill at any moment leaves the old file or the new one."""
    draft = draft_of(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(json.dumps(document, separators=(",", ":")))
            file.flush()
            os.fsync(file.fileno())
        _replace(draft, path)
    finally:
        with suppress(OSError):
            draft.unlink()


def _replace(draft: Path, path: Path) -> None:
    for _ in range(_REPLACE_RETRIES):
        with suppress(PermissionError):  # Windows refuses while a virus scanner or another copy is reading the file.
            draft.replace(path)
            return
        time.sleep(0.05)
    draft.replace(path)
