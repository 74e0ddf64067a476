"""Putting a mod into the mods folder."""

import shutil
from contextlib import suppress
from pathlib import Path
from uuid import uuid4

from recess.content.loader import load
from recess.content.problems import ContentError
from recess.content.reading.files import Unreadable, files_of
from recess.modding.library import MOD_SUFFIXES
from recess.saves.drafts import staging_folder


def install(mod: Path, folder: Path) -> str:
    """Copy a file, folder or zip, and say what became of it. A mod of the same name is kept in `.replaced`."""
    try:
        if not mod.is_dir() and mod.suffix.lower() not in MOD_SUFFIXES:
            return f"{mod.name} is not a mod: drop a .toml file, a trash .txt file, a .zip or a folder."
        if mod.resolve().is_relative_to(folder.resolve()) or folder.resolve().is_relative_to(mod.resolve()):
            return f"{mod.name} is in the mods folder already, or holds it."
        files_of(mod)
        staged = _stage(mod, staging_folder(folder))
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


def _stage(mod: Path, hidden: Path) -> Path:
    """A complete copy in a hidden folder, so that a half-copied mod is never loaded."""
    hidden.mkdir(parents=True)
    if mod.is_dir():
        return Path(shutil.copytree(mod, hidden / mod.name, symlinks=True, copy_function=shutil.copyfile))
    attached: list[Path] = []
    with suppress(ContentError):
        attached = [Path(label) for label in load(mod).attachments.labels if Path(label).is_file()]
    if not attached:
        return Path(shutil.copyfile(mod, hidden / mod.name))
    for file in (mod, *attached):  # A lone file that names pictures or sounds becomes a folder with them.
        copy = hidden / mod.stem / file.relative_to(mod.parent)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
    return hidden / mod.stem
