"""The player's mods, loaded, and loaded again when a file changes."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from recess.content.catalog import Content
from recess.content.definitions.base import ModHeader
from recess.content.loader import load
from recess.content.problems import ContentError, Problem
from recess.content.reading.files import is_clutter
from recess.paths import CONTENT
from recess.saves.settings import SettingsFile

MOD_SUFFIXES = (".toml", ".zip", ".txt")


class Library:
    """The installed mods that are switched on, then the ones named on the command line."""

    def __init__(self, folder: Path, settings: SettingsFile, named: Sequence[Path] = ()) -> None:
        """A broken installed mod is left out; a broken named one raises `ContentError`."""
        self.folder = folder
        self.named = list(named)
        self._settings = settings
        self._stamps = self._mod_stamps()
        self.content, self.broken = _load_what_works(self._wanted())
        self._stamps |= _stamps(self.content.attachments.labels)
        if faults := [problem for path in self.named for problem in self.broken.get(path, ())]:
            raise ContentError(faults)

    @property
    def problems(self) -> list[Problem]:
        return [problem for problems in self.broken.values() for problem in problems]

    def installed(self) -> list[Path]:
        """In load order. One that is new goes last."""
        found = []
        with suppress(OSError):
            found = [path for path in self.folder.iterdir() if path.is_dir() or path.suffix.lower() in MOD_SUFFIXES]
        rank = {name: index for index, name in enumerate(self._settings.now.mod_order)}
        mods = [path for path in found if not is_clutter(path.name)]
        return sorted(mods, key=lambda path: (rank.get(path.name, len(rank)), path.name.casefold()))

    def is_on(self, mod: Path) -> bool:
        return mod.name not in self._settings.now.mods_off

    def header(self, mod: Path) -> ModHeader | None:
        """Of a mod that is loaded."""
        loaded = zip(self.content.mod_index.mods, self.content.headers, strict=True)
        return next((header for known, header in loaded if known.path == mod), None)

    def switch(self, mod: Path) -> None:
        self._settings.change(mods_off=sorted(set(self._settings.now.mods_off) ^ {mod.name}))
        self.reload(keep_last_good=False)

    def shift(self, mod: Path, by: int) -> None:
        order = [path.name for path in self.installed()]
        if mod.name in order:
            index = order.index(mod.name)
            order.insert(max(0, index + by), order.pop(index))
            self._settings.change(mod_order=order)
        self.reload(keep_last_good=False)

    def changed_on_disk(self) -> bool:
        """Polling, unlike a watcher, also sees a mods folder that did not exist yet and works on network drives."""
        return self._mod_stamps() | _stamps(self.content.attachments.labels) != self._stamps

    def reload(self, *, keep_last_good: bool = True) -> None:
        """While a mod that was working is broken, the content stays as it last was."""
        # Stamped first, so that a file which is saved during the load is loaded again.
        self._stamps = self._mod_stamps()
        try:
            content, self.broken = _load_what_works(self._wanted())
        except ContentError as error:
            content = self.content
            self.broken = {CONTENT: list(error.problems)}
        newly_broken = any(mod.path in self.broken for mod in self.content.mod_index.mods)
        if not (keep_last_good and newly_broken):
            self.content = content
        self._stamps |= _stamps(self.content.attachments.labels)

    def _wanted(self) -> list[Path]:
        named = {path.resolve() for path in self.named}
        return [*(mod for mod in self.installed() if self.is_on(mod) and mod.resolve() not in named), *self.named]

    def _mod_stamps(self) -> dict[str, tuple[int, int]]:
        return _stamps(file for path in (CONTENT, *self._wanted()) for file in _files(path))


def _stamps(files: Iterable[str]) -> dict[str, tuple[int, int]]:
    stamps = {}
    for file in files:
        with suppress(OSError):
            status = Path(file).stat()
            stamps[file] = (status.st_mtime_ns, status.st_size)
    return stamps


def _files(path: Path) -> Iterator[str]:
    if os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        yield str(path)
    for folder, folders, files in os.walk(path):
        folders[:] = [name for name in folders if not is_clutter(name)]
        yield from (f"{folder}/{name}" for name in files if not is_clutter(name))


def _load_what_works(mods: list[Path]) -> tuple[Content, dict[Path, list[Problem]]]:
    broken: dict[Path, list[Problem]] = {}
    while True:
        working = [mod for mod in mods if mod not in broken]
        try:
            return load(*working), broken
        except ContentError as error:
            if not working:
                raise
            blamed = {mod: [problem for problem in error.problems if _is_in(problem, mod)] for mod in working}
            if not any(blamed.values()):  # The fault shows in a built-in definition that depends on a mod's.
                blamed = {_first_to_fail(working): list(error.problems)}
            broken |= {mod: problems for mod, problems in blamed.items() if problems}


def _first_to_fail(mods: list[Path]) -> Path:
    for count in range(1, len(mods)):
        try:
            load(*mods[:count])
        except ContentError:
            return mods[count - 1]
    return mods[-1]


def _is_in(problem: Problem, mod: Path) -> bool:
    return problem.file == str(mod) or problem.file.startswith(f"{mod}/")
