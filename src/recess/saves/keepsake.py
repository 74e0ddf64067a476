"""A small file that mirrors one model: the settings, or the progress."""

import os
from collections.abc import Callable
from functools import reduce
from pathlib import Path
from typing import Generic, TypeVar

from pydantic import BaseModel, ValidationError

from recess.saves.documents import Damaged, read_document, write_document
from recess.saves.scribe import Scribe

M = TypeVar("M", bound=BaseModel)


class Keepsake(Generic[M]):
    """An edit is made again on the file as it then is, so that another copy of the game loses nothing by it."""

    def __init__(self, path: Path, scribe: Scribe, model: type[M], format: str, version: int) -> None:
        self._path, self._scribe, self._format, self._version = path, scribe, format, version
        self._unwritten: list[Callable[[M], M]] = []
        self._is_ours = True
        """False once the file has turned out to be one that must not be overwritten."""
        self.now = model()
        self.now = self._read() or self.now

    def change(self, **changes: object) -> None:
        self.edit(lambda old: old.model_validate(old.model_dump() | changes))

    def edit(self, edit: Callable[[M], M]) -> None:
        self.now = edit(self.now)
        self._unwritten.append(edit)
        self._scribe.later(self._path, self._write)

    def _write(self) -> None:
        edits, stored = self._unwritten.copy(), self._read() if self._is_ours else None
        if self._is_ours:
            values = (reduce(lambda model, edit: edit(model), edits, stored) if stored else self.now).model_dump(
                mode="json"
            )
            write_document(self._path, {"format": self._format, "version": self._version, **values})
        del self._unwritten[: len(edits)]

    def _read(self) -> M | None:
        if not os.path.lexists(self._path):
            return None
        with self._scribe.reporting():
            try:
                return self.now.model_validate(read_document(self._path, self._format, self._version))
            except ValidationError:
                raise Damaged(self._path, "its values are wrong") from None
        if os.path.lexists(self._path):
            self._is_ours = False
            self._scribe.messages.append(f"Changes to {self._path.name} will not be kept.")
        return None
