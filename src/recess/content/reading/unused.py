"""The files of a mod that hold no definitions: which to pass over, and which deserve a word."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from recess.content.definitions import KINDS
from recess.content.problems import Problem
from recess.content.reading import file_names
from recess.content.reading.files import ModFile, ModFiles, Unreadable
from recess.content.reading.tables import HEADER
from recess.content.reading.trash_list import share_of_items
from recess.text import counted, folded

_MOST_WARNINGS = 10
_MOST_OPENED = 100
_OUR_TABLE = re.compile(rf"""^[ \t]*\[*[ \t"']*({"|".join([*KINDS, HEADER])})[ \t"']*[].=]""", re.I | re.MULTILINE)
_NEARLY_TOML = re.compile(r"\.(tml|tom|tmol|toml\.\w+)$")


def holds_definitions(file: ModFile) -> bool:
    """Of a file among others. A tool's settings and a text about trash only have the name of one that does."""
    name = file.parts[-1]
    if file_names.is_toml(name):
        return not file_names.is_tool_settings(name) or bool(_OUR_TABLE.search(_text_of(file)))
    if not file_names.is_trash_list(name):
        return False
    if name.lower() == "trash.txt":
        return True
    share = share_of_items(_text_of(file))
    return share == 1 if file_names.is_readme(name) else share >= 0.5


def is_mod(path: Path) -> bool:
    """Of something in the mods folder, where a readme or a tool's settings may lie too."""
    if file_names.is_clutter(path.name):
        return False
    if not os.path.isfile(path):  # noqa: PTH113 - unlike Path.is_file, it never raises
        return True
    file = ModFile(str(path), path.parent, (path.name,))
    if file_names.is_readme(path.name) and file.is_trash_list:
        return share_of_items(_text_of(file)) == 1
    return holds_definitions(file) if file_names.is_toml(path.name) else file_names.is_mod_file(path.name)


def unused_files(label: str, files: ModFiles) -> Iterator[Problem]:
    """For when every definition has asked for the files that it names."""
    used = set(map(folded, files.used))  # On Windows and macOS, a file opens by any spelling.
    idle = [file for file in files.all if folded(file.label) not in used]
    readmes = [file for file in idle if file_names.is_readme(file.parts[-1])]
    mentioned = folded(" ".join(_text_of(file) for file in readmes[:_MOST_WARNINGS]))
    warnings = []
    for number, file in enumerate(idle):
        if reason := _why_unused(file, mentioned, may_open=number < _MOST_OPENED):
            warnings.append(Problem(file.label, None, f"this file is not used: {reason}", warning=True))
    yield from warnings[:_MOST_WARNINGS]
    if more := len(warnings[_MOST_WARNINGS:]):
        yield Problem(label, None, f"the mod has {counted(more, 'more unused file')}", warning=True)


def _why_unused(file: ModFile, mentioned: str, *, may_open: bool) -> str | None:
    """None for one that does not look meant for the game."""
    name = folded(file.parts[-1])
    if file_names.is_readme(name) or file_names.is_backup(name):
        return None
    if file_names.is_media(name):
        if file_names.is_illustration("/".join(file.parts)) or (may_open and name in mentioned):
            return None
        formats = "" if name.endswith(file_names.MEDIA) else ", and the game reads only PNG, JPEG and WAV"
        return f"no definition names it{formats}"
    if file_names.is_trash_list(name):
        return _why_no_list(file)
    if name.endswith(".zip"):
        return "a zip inside a mod is not opened; unpack it, or install it by itself"
    if _NEARLY_TOML.search(name):
        return "definitions are read from plain text files whose names end in .toml"
    if may_open and (name.endswith((".txt", ".dat")) or "." not in name):
        text = _text_of(file)
        if _OUR_TABLE.search(text):
            return "it seems to hold definitions; end its name in .toml"
        if share_of_items(text) == 1:
            return 'it seems to be a list of trash; put "trash" in its name, and end that in .txt'
    return None


def _why_no_list(file: ModFile) -> str:
    try:
        file.text()
    except Unreadable as error:
        return str(error)
    return 'a list of trash has a value and a name on each line, such as "7 beer can"'


def _text_of(file: ModFile) -> str:
    with suppress(Unreadable):
        return file.text()
    return ""
