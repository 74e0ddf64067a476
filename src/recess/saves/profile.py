"""The player's folder: settings, progress, and a file for every game that they have played."""

import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from recess.game import Game
from recess.saves.documents import Damaged, Scribe, Unusable
from recess.saves.keepsake import Keepsake
from recess.saves.progress import Progress
from recess.saves.save_file import Recorder, SaveFile, open_save, read_save
from recess.saves.session import Session
from recess.saves.settings import FORMAT, VERSION, Settings


class Profile:
    """Whatever goes wrong with a file ends up in `scribe.messages`, and play goes on."""

    def __init__(self, home: Path) -> None:
        self.home = home
        self.scribe = Scribe()
        self.settings = Keepsake(home / "settings.json", self.scribe, Settings, FORMAT, VERSION)
        self.progress = Progress(home / "progress.json", self.scribe)

    def saves(self) -> list[Path]:
        """The latest first."""
        self.scribe.finish()
        written = {}
        with suppress(OSError):
            for path in (self.home / "saves").glob("[!.]*.json"):
                with suppress(OSError):
                    written[path] = path.stat().st_mtime_ns
        return sorted(written, key=written.__getitem__, reverse=True)

    def peek(self, path: Path) -> SaveFile | None:
        with self._reporting():
            return read_save(path)
        return None

    def open(self, path: Path, *, resume: bool) -> Session | None:
        with self._reporting():
            return open_save(path, resume=resume)
        return None

    def to_continue(self) -> tuple[Path, SaveFile] | None:
        """The last game played, unless it is over."""
        for path in self.saves():
            if save := self.peek(path):
                return None if save.outcome else (path, save)
        return None

    def autosave(self, game: Game, path: Path | None = None) -> "Autosave":
        """A new game gets a file of its own, so it never takes the place of another."""
        name = f"{time.strftime('%Y-%m-%d-%H%M%S')}-{re.sub('[^a-z0-9]+', '-', game.level)[:40]}-{uuid4().hex[:4]}"
        return Autosave(self, path or self.home / "saves" / f"{name}.json", game)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            try:
                yield
            except Damaged as damage:
                self.scribe.messages.append(damage.set_aside())
        except Unusable as error:
            self.scribe.messages.append(str(error))


class Autosave:
    def __init__(self, profile: Profile, path: Path, game: Game) -> None:
        self.path, self.recorder, self._profile = path, Recorder(game), profile

    def keep(self, session: Session) -> None:
        self._profile.progress.record(session)
        self._profile.scribe.write(self.path, self.recorder.document(session))
