"""Versioned JSON files: how they are read, written, and kept when something is wrong with them."""

import json
import os
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from uuid import uuid4

from recess.game import Json


class Unusable(Exception):
    """A file that cannot be opened, and should be left alone. The text names the file and the cause."""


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
        raise Unusable(f"{path}: this file is from a newer Recess ({versions}). Update Recess to open it.")
    return document


def write_document(path: Path, document: Json) -> None:
    """Whole or not at all: a kill at any moment leaves the old file or the new one."""
    draft = path.parent / f".{path.name}.{os.getpid()}.tmp"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("w", encoding="utf-8") as file:
            file.write(json.dumps(document, separators=(",", ":")))
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()


class Scribe:
    """Writes in the background, so that no move waits for the disk. Of several versions of a file, the last wins."""

    def __init__(self) -> None:
        self.messages: deque[str] = deque()
        """What the player should hear about their files."""
        self._waiting: dict[Path, Json] = {}
        self.failing: set[Path] = set()
        self._thread = ThreadPoolExecutor(max_workers=1)

    def write(self, path: Path, document: Json) -> None:
        self._waiting[path] = document
        self._thread.submit(self._write, path)

    def finish(self) -> None:
        self._thread.submit(bool).result()

    def _write(self, path: Path) -> None:
        if (document := self._waiting.pop(path, None)) is None:
            return
        try:
            write_document(path, document)
            self.failing.discard(path)
        except OSError as error:
            if path not in self.failing:
                self.messages.append(f"Could not save in {path.parent}: {error.strerror}. You can play on.")
            self.failing.add(path)
