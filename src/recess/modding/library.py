"""The player's mods, loaded, and loaded again when a file changes."""

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from recess.content.catalog import Content
from recess.content.definitions.base import ModHeader
from recess.content.loader import load
from recess.content.problems import ContentError, Problem
from recess.content.reading.file_names import is_clutter
from recess.content.reading.mod_index import Mod
from recess.content.reading.unused import is_mod
from recess.paths import CONTENT
from recess.saves.settings import SettingsFile


class Library:
    """The installed mods that are switched on, then the ones named on the command line."""

    def __init__(self, folder: Path, settings: SettingsFile, named: Sequence[Path] = ()) -> None:
        """A broken installed mod is left out; a broken named one raises `ContentError`."""
        self.folder = folder
        self.named = list(named)
        self._settings = settings
        self._stamps = self._mod_stamps()
        self.content, self.broken = _load_what_works(self._wanted())
        self._stamps |= self._used_stamps()
        if faults := [problem for path in self.named for problem in self.broken.get(path, ())]:
            raise ContentError(faults)

    @property
    def problems(self) -> list[Problem]:
        return [problem for problems in self.broken.values() for problem in problems]

    def installed(self) -> list[Path]:
        """In load order: as the player has arranged them, but each after those that it requires."""
        arranged = self._arranged()
        loaded = [
            mod.path for mod in self.content.mod_index.mods if mod.path in arranged and mod.path not in self.named
        ]
        in_order = iter(dict.fromkeys(loaded))
        return [next(in_order) if path in loaded else path for path in arranged]

    def is_on(self, mod: Path) -> bool:
        return mod.name not in self._settings.now.mods_off

    def header(self, mod: Path) -> ModHeader | None:
        """Of a mod that is loaded."""
        loaded = self._loaded(mod)
        return loaded.header if loaded else None

    def warnings(self, mod: Path) -> list[Problem]:
        return [warning for warning in self.content.warnings if _is_in(warning, mod)]

    def requires(self, mod: Path, base: Path) -> bool:
        """Of mods that are loaded."""
        later = self._loaded(mod)
        earlier = self._loaded(base)
        return later is not None and earlier is not None and later.requires(earlier)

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
        return self._mod_stamps() | self._used_stamps() != self._stamps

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
        self._stamps |= self._used_stamps()

    def _arranged(self) -> list[Path]:
        """One that is new goes last."""
        mods = []
        with suppress(OSError):
            mods = list(filter(is_mod, self.folder.iterdir()))
        rank = {name: index for index, name in enumerate(self._settings.now.mod_order)}
        return sorted(mods, key=lambda path: (rank.get(path.name, len(rank)), path.name.casefold()))

    def _loaded(self, path: Path) -> Mod | None:
        return next((mod for mod in self.content.mod_index.mods if mod.path == path), None)

    def _used_stamps(self) -> dict[str, tuple[int, int]]:
        """Of the files that mods of one file name, which lie outside them."""
        lone = [mod for mod in self.content.mod_index.mods if str(mod.path) in mod.used_files]
        return _stamps(file for mod in lone for file in mod.used_files - {str(mod.path)})

    def _wanted(self) -> list[Path]:
        named = {os.path.realpath(path) for path in self.named}
        return [
            *(mod for mod in self._arranged() if self.is_on(mod) and os.path.realpath(mod) not in named),
            *self.named,
        ]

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
    return next((mods[count - 1] for count in range(1, len(mods)) if _break_the_game(mods[:count])), mods[-1])


def _break_the_game(mods: list[Path]) -> bool:
    """Leaving aside those with faults of their own, such as an add-on whose base is not among these."""
    try:
        load(*mods)
    except ContentError as error:
        sound = [mod for mod in mods if not any(_is_in(problem, mod) for problem in error.problems)]
        return sound == mods or _break_the_game(sound)
    return False


def _is_in(problem: Problem, mod: Path) -> bool:
    return problem.file == str(mod) or problem.file.startswith(f"{mod}/")
