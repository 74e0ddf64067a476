"""The player's folder: settings, progress, and a file for every game that they have played."""

import re
import time
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from uuid import uuid4

from recess.game import Game, Json
from recess.saves.background_writer import BackgroundWriter
from recess.saves.documents import write_document
from recess.saves.drafts import remove_drafts_in
from recess.saves.json_store import JsonStore
from recess.saves.progress import Progress
from recess.saves.save_file import Recorder, SaveFile, open_save, read_save
from recess.saves.session import Session
from recess.saves.settings import FORMAT, VERSION, Settings
from recess.saves.shelf import Shelf


class Profile:
    """Whatever goes wrong with a file ends up in `writer.messages`, and play goes on."""

    def __init__(self, home: Path) -> None:
        self.home = home
        remove_drafts_in(home)
        self.writer = BackgroundWriter(home)
        self.settings = JsonStore(home / "settings.json", self.writer, Settings, FORMAT, VERSION)
        self.progress = Progress(home / "progress.json", self.writer)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf(self.home / "shelf.json", self.writer)

    def saves(self) -> list[Path]:
        """The latest first."""
        self.writer.finish()
        written = {}
        with suppress(OSError):
            for path in (self.home / "saves").glob("[!.]*.json"):
                with suppress(OSError):
                    written[path] = path.stat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)

    def peek(self, path: Path) -> SaveFile | None:
        with self.writer.reporting():
            return read_save(path)
        return None

    def open(self, path: Path, *, resume: bool) -> Session | None:
        with self.writer.reporting():
            return open_save(path, resume=resume)
        return None

    def to_continue(self) -> tuple[Path, SaveFile] | None:
        """The last game played, unless it is over."""
        for path in self.saves():
            if save := self.peek(path):
                return None if save.outcome else (path, save)
        return None

    def delete(self, path: Path) -> None:
        """Into a folder of its own, from which the player can have it back."""
        self.writer.finish()
        deleted = self.home / "deleted"
        try:
            deleted.mkdir(exist_ok=True)
            path.replace(deleted / path.name)
            self.writer.messages.append(f"The game was moved to {deleted}.")
        except OSError as error:
            self.writer.messages.append(f"{path.name} could not be moved: {error.strerror}.")

    def autosave(self, game: Game, path: Path | None = None) -> "Autosave":
        return Autosave(self, game, path)


class Autosave:
    """A game gets a file of its own, and moves to a new one if another copy of Recess has played on in it."""

    def __init__(self, profile: Profile, game: Game, path: Path | None) -> None:
        self._profile = profile
        self._level = game.level
        self.recorder = Recorder(game)
        self.path = path or self._new_path()
        self._first_path = self.path
        self._stamp = _stamp(self.path)

    def keep(self, session: Session) -> None:
        self._profile.progress.record(session)
        self._profile.shelf.record(session)
        self._profile.writer.later(self._first_path, partial(self._write, self.recorder.document(session)))

    def _write(self, document: Json) -> None:
        if _stamp(self.path) not in (self._stamp, None):
            self.path = self._new_path()
        write_document(self.path, document)
        self._stamp = _stamp(self.path)

    def _new_path(self) -> Path:
        now = time.strftime("%Y-%m-%d-%H%M%S")
        level = re.sub("[^a-z0-9]+", "-", self._level)[:40]
        return self._profile.home / "saves" / f"{now}-{level}-{uuid4().hex[:4]}.json"


def _stamp(path: Path) -> tuple[int, ...] | None:
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_mtime_ns, status.st_size
