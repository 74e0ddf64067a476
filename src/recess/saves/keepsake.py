"""A small file that mirrors one model: the settings, or the progress."""

import os
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from recess.saves.documents import Damaged, Scribe, Unusable, read_document

M = TypeVar("M", bound=BaseModel)


class Keepsake(Generic[M]):
    def __init__(self, path: Path, scribe: Scribe, model: type[M], format: str, version: int) -> None:
        self.now = model()
        self._path: Path | None = path
        self._scribe, self._format, self._version = scribe, format, version
        self._read()

    def change(self, **changes: object) -> None:
        self.now = self.now.model_validate(self.now.model_dump() | changes)
        if self._path:
            document = {"format": self._format, "version": self._version, **self.now.model_dump(mode="json")}
            self._scribe.write(self._path, document)

    def refresh(self) -> None:
        """Read the file again, unless it is behind because writing fails."""
        self._scribe.finish()
        if self._path not in self._scribe.failing:
            self._read()

    def _read(self) -> None:
        try:
            try:
                if self._path and os.path.lexists(self._path):
                    self.now = self.now.model_validate(read_document(self._path, self._format, self._version))
            except (Damaged, ValidationError):
                self._scribe.messages.append(Damaged(self._path or Path(), "its values are wrong").set_aside())
        except Unusable as error:
            self._path = None  # Not ours to overwrite.
            self._scribe.messages.append(f"{error} Changes to it will not be kept.")
