"""A small file that mirrors one model: the settings, or the progress."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ValidationError

from recess.saves.background_writer import BackgroundWriter
from recess.saves.documents import Damaged, TooNew, read_document, write_document

M = TypeVar("M", bound=BaseModel)


class JsonStore(Generic[M]):
    """An edit is made again on the file as it then is, so that another copy of the game loses nothing by it."""

    def __init__(self, path: Path, writer: BackgroundWriter, model: type[M], format: str, version: int) -> None:
        self._path = path
        self._writer = writer
        self._format = format
        self._version = version
        self._unwritten: list[Callable[[M], M]] = []
        self._is_too_new = False
        self.now = model()
        with writer.reporting():
            self.now = self._read() or self.now

    def change(self, **changes: Any) -> None:
        before = self.now.model_dump()

        def changed(stored: M) -> M:
            values = stored.model_dump()
            for key, new in changes.items():
                values[key] = _merged(before[key], new, values[key])
            return stored.model_validate(values)

        self.edit(changed)

    def edit(self, edit: Callable[[M], M]) -> None:
        self.now = edit(self.now)
        if not self._is_too_new:
            self._unwritten.append(edit)
            self._writer.later(self._path, self._write)

    def _write(self) -> None:
        """If it fails, the edits wait for the next time."""
        edits = self._unwritten.copy()
        values = self._read()
        if values is None:
            values = self.now
        else:
            for edit in edits:
                values = edit(values)
        write_document(self._path, {"format": self._format, "version": self._version, **values.model_dump(mode="json")})
        del self._unwritten[: len(edits)]

    def _read(self) -> M | None:
        """None if there is no file, or it was damaged and has been set aside."""
        try:
            if os.path.lexists(self._path):
                return self.now.model_validate(read_document(self._path, self._format, self._version))
        except (Damaged, ValidationError):
            self._writer.messages.append(Damaged(self._path, "its values are wrong").set_aside())
        except TooNew as error:
            self._is_too_new = True
            raise TooNew(f"{error} Changes to it will not be kept.") from None
        return None


def _merged(before: Any, ours: Any, theirs: Any) -> Any:
    """Our change, with what another copy has added to a list or table, or taken from it."""
    if isinstance(ours, dict):
        others = {key: value for key, value in theirs.items() if key in ours or key not in before}
        return others | {key: value for key, value in ours.items() if before.get(key) != value}
    if isinstance(ours, list):
        kept = [item for item in ours if item in theirs or item not in before]
        return kept + [item for item in theirs if item not in before and item not in ours]
    return ours
