"""The player's choices."""

import os
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, Field, ValidationError

from recess.saves.documents import Damaged, Scribe, Unusable, read_document

FORMAT, VERSION = "recess-settings", 1
Percent = Annotated[int, Field(ge=0, le=100)]


class Settings(BaseModel):
    effects_volume: Percent = 80
    music_volume: Percent = 50
    reduced_motion: bool = False
    text_size: Annotated[int, Field(ge=100, le=150)] = 100
    fullscreen: bool = False
    forecast: bool = True
    speed: Literal[1, 2, 4] = 1
    keys: dict[str, str] = {}
    """Action: key name, for the keys that the player has changed."""
    introduced: list[str] = []
    """The worlds whose goal and controls have been shown."""
    mod_order: list[str] = []
    mods_off: list[str] = []


class SettingsFile:
    def __init__(self, path: Path, scribe: Scribe) -> None:
        self.now = Settings()
        self._path: Path | None = path
        self._scribe = scribe
        try:
            self._read(path)
        except Unusable as error:
            self._path = None  # Not ours to overwrite.
            scribe.messages.append(f"{error} Settings will not be kept.")

    def change(self, **changes: object) -> None:
        self.now = Settings.model_validate(self.now.model_dump() | changes)
        if self._path:
            self._scribe.write(self._path, {"format": FORMAT, "version": VERSION, **self.now.model_dump()})

    def _read(self, path: Path) -> None:
        try:
            if os.path.lexists(path):
                self.now = Settings.model_validate(read_document(path, FORMAT, VERSION))
        except (Damaged, ValidationError):
            self._scribe.messages.append(Damaged(path, "it holds no usable settings").set_aside())
