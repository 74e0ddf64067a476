"""Putting a mod into the mods folder."""

import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from recess.content.attachments import texts_in
from recess.content.reading import file_names
from recess.content.reading.files import ModFile, Unreadable, files_of
from recess.content.reading.mod_reader import definition_files
from recess.content.reading.syntax import parse_toml
from recess.saves.drafts import staging_folder


def install(mod: Path, folder: Path) -> str:
    """Copy a file, folder or zip, and say what became of it. A mod of the same name is kept in `.replaced`."""
    try:
        if not mod.is_dir() and not file_names.is_mod_file(mod.name):
            return f"{mod.name} is not a mod: drop a .toml file, a list of trash, a .zip or a folder."
        if mod.resolve().is_relative_to(folder.resolve()) or folder.resolve().is_relative_to(mod.resolve()):
            return f"{mod.name} is in the mods folder already, or holds it."
        files = files_of(mod, set())
        first, *_ = definition_files(files)
        staged = _stage(mod, _media_of(first) if files.is_one_file else [], staging_folder(folder))
        target = folder / staged.name
        note = ""
        if target.exists():
            (folder / ".replaced").mkdir(exist_ok=True)
            target.rename(folder / ".replaced" / f"{uuid4().hex[:6]}-{target.name}")
            note = " The earlier copy is kept in the folder .replaced."
        staged.rename(target)
        staged.parent.rmdir()
    except (OSError, Unreadable) as error:
        return f"{mod.name} was not installed: {getattr(error, 'strerror', None) or error}."
    return f"Installed {target.name}.{note}"


def _stage(mod: Path, media: list[Path], hidden: Path) -> Path:
    """A complete copy in a hidden folder, so that a half-copied mod is never loaded."""
    hidden.mkdir(parents=True)
    if mod.is_dir():
        return Path(shutil.copytree(mod, hidden / mod.name, symlinks=True, copy_function=shutil.copyfile))
    if not media:
        return Path(shutil.copyfile(mod, hidden / mod.name))
    for file in (mod, *media):  # A lone file that names others becomes a folder with them.
        copy = hidden / mod.stem / file.relative_to(mod.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return hidden / mod.stem


def _media_of(file: ModFile) -> list[Path]:
    """The files that it names. They are found without loading it, because it may need a mod that is not at hand."""
    with suppress(Unreadable):
        for name in filter(file_names.is_media, texts_in(parse_toml(file.text()))):
            with suppress(Unreadable):
                file.neighbour(name)
    return [Path(label) for label in sorted(file.used)]
