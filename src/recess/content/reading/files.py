"""A mod on disk: one file, a folder or a zip."""

import codecs
import io
import unicodedata
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePosixPath, PureWindowsPath

from recess.text import quoted

try:
    from lzma import LZMAError
except ImportError:  # A Python that was built without it cannot raise it.
    LZMAError = OSError  # type: ignore[assignment,misc]

MEGABYTE = 2**20
LARGEST_TEXT = 5 * MEGABYTE
LARGEST_MOD = 100 * MEGABYTE
_DEEPEST_FOLDER = 12
_READ_ERRORS = (OSError, zipfile.BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError)

Node = Path | zipfile.Path


class Unreadable(Exception):
    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.line = line


@dataclass(frozen=True)
class ModFile:
    """A file, with the mod's top folder and its own way down from there."""

    label: str
    root: Node
    parts: tuple[str, ...]

    @property
    def is_trash_list(self) -> bool:
        name = self.parts[-1].lower()
        return name.endswith(".txt") and not name.endswith(".toml.txt")

    def data(self, limit: int) -> bytes:
        with _explained(), self.root.joinpath(*self.parts).open("rb") as stream:
            data = stream.read(limit + 1)
        if len(data) > limit:
            raise Unreadable(f"the file is larger than the limit of {limit // MEGABYTE} MB")
        return data

    def text(self) -> str:
        return decoded(self.data(LARGEST_TEXT))

    def neighbour(self, path: str) -> "ModFile":
        """A file that this one names: beside it or else from the mod's top, in any letter case."""
        for start in (self.parts[:-1], ()):
            with _explained():
                parts = self._find(start, path)
            if parts:
                return ModFile(self.label.removesuffix("/".join(self.parts)) + "/".join(parts), self.root, parts)
        raise Unreadable("there is no such file in the mod's folder")

    def _find(self, parts: tuple[str, ...], path: str) -> tuple[str, ...] | None:
        leaves = Unreadable("the path leaves the mod's folder; put the file beside the TOML")
        if PureWindowsPath(path).anchor:
            raise leaves
        for wanted in PureWindowsPath(path).parts:
            if wanted == "..":
                if not parts:
                    raise leaves
                parts = parts[:-1]
            elif name := _child_named(self._node(parts), wanted):
                parts = (*parts, name)
            else:
                return None
        node = self._node(parts)
        if isinstance(node, Path) and not node.resolve().is_relative_to(Path(str(self.root)).resolve()):
            raise leaves
        return parts if node.is_file() else None

    def _node(self, parts: tuple[str, ...]) -> Node:
        return self.root.joinpath(*parts) if parts else self.root


def decoded(data: bytes) -> str:
    """Text as editors save it, with plain newlines."""
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise Unreadable("this is not UTF-8 text; save the file again with the encoding UTF-8", line) from None
    if "\0" in text:
        raise Unreadable("this is not a text file, or its encoding is not marked; save it as UTF-8", 1)
    return text.replace("\r\n", "\n").replace("\r", "\n")


def files_of(path: Path) -> list[ModFile]:
    """The files of a mod that hold definitions, in load order."""
    with _explained():
        if path.is_dir():
            root: Node = path
        elif path.suffix.lower() == ".zip":
            root = _open_zip(path)
        else:
            return [ModFile(str(path), path.parent, (path.name,))]
        unsorted = _walk(root, ()) if isinstance(root, Path) else _members(root)
        found = sorted(unsorted, key=lambda parts: [(_folded(name), name) for name in parts])
        if isinstance(root, Path) and sum(root.joinpath(*parts).stat().st_size for parts in found) > LARGEST_MOD:
            raise _too_large()
    chosen = [parts for parts in found if _holds_definitions(parts[-1].lower())]
    if not chosen:
        raise Unreadable("there is no .toml file in this mod")
    return [ModFile(f"{path}/{'/'.join(parts)}", root, parts) for parts in chosen]


def is_clutter(name: str) -> bool:
    return name.startswith(".") or name == "__MACOSX"


def _child_named(folder: Node, wanted: str) -> str | None:
    """As it is spelt on disk."""
    if folder.joinpath(wanted).exists():
        return wanted
    if not folder.is_dir():
        return None
    return min((child.name for child in folder.iterdir() if _folded(child.name) == _folded(wanted)), default=None)


def _holds_definitions(name: str) -> bool:
    return name.endswith((".toml", ".toml.txt")) or ("trash" in name and name.endswith(".txt"))


def _members(top: zipfile.Path) -> Iterator[tuple[str, ...]]:
    """From the archive's list: asking each of its folders in turn would read all of that every time."""
    for name in dict.fromkeys(top.root.namelist()):
        parts = tuple(name.removeprefix(top.at).split("/"))
        if name.startswith(top.at) and all(parts) and not any(map(is_clutter, parts)):
            _check_depth(parts[:-1])
            yield parts


def _check_depth(folders: tuple[str, ...]) -> None:
    if len(folders) > _DEEPEST_FOLDER:
        raise Unreadable(f"its folders are nested more than {_DEEPEST_FOLDER} deep")


def _walk(folder: Path, parts: tuple[str, ...]) -> Iterator[tuple[str, ...]]:
    _check_depth(parts)
    for child in folder.iterdir():
        if is_clutter(child.name):
            continue
        if child.is_dir():
            yield from _walk(child, (*parts, child.name))
        elif child.is_file():
            yield (*parts, child.name)


def _open_zip(path: Path) -> zipfile.Path:
    if path.stat().st_size > LARGEST_MOD:
        raise _too_large()
    archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))  # On Windows, an open file could not be replaced.
    archive.filename = str(path)
    if sum(member.file_size for member in archive.infolist()) > LARGEST_MOD:
        raise _too_large()
    for member in archive.infolist():
        member.filename = member.filename.replace("\\", "/")  # Some Windows tools write the one for the other.
        if PureWindowsPath(member.filename).anchor or ".." in PurePosixPath(member.filename).parts:
            raise Unreadable(f"{quoted(member.filename)} would unpack outside the mod's folder")
    archive.NameToInfo = {member.filename: member for member in archive.infolist()}
    top = [child for child in zipfile.Path(archive).iterdir() if not is_clutter(child.name)]
    return top[0] if len(top) == 1 and top[0].is_dir() else zipfile.Path(archive)


def _too_large() -> Unreadable:
    return Unreadable(f"the mod is larger than the limit of {LARGEST_MOD // MEGABYTE} MB unpacked")


def _folded(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except _READ_ERRORS as error:
        raise Unreadable(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None
