"""A mod on disk: one file, a folder or a zip."""

import codecs
import io
import stat
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from pathlib import Path, PurePosixPath, PureWindowsPath

from recess.content.reading.file_names import is_clutter, is_toml, is_trash_list
from recess.text import folded, quoted

try:
    from lzma import LZMAError
except ImportError:  # A Python that was built without it cannot raise it.
    LZMAError = OSError  # type: ignore[assignment,misc]

MEGABYTE = 2**20
LARGEST_TEXT = 5 * MEGABYTE
LARGEST_MOD = 100 * MEGABYTE
_DEEPEST_FOLDER = 12
_UTF_8_FLAG = 0x800
_ZIPPED_LINK = "it is a link, which a zip cannot follow; pack the file itself"
_READ_ERRORS = (OSError, zipfile.BadZipFile, zlib.error, LZMAError, EOFError, RuntimeError, ValueError)

Node = Path | zipfile.Path
_Found = tuple[tuple[str, ...], str | None]
"""The way down to a file and, if it is a link that is refused, the reason."""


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
    used: set[str] = field(default_factory=set, compare=False, repr=False)
    """Shared by all the files of a mod: the labels of those that something has asked for."""

    @property
    def is_trash_list(self) -> bool:
        name = self.parts[-1]
        return is_trash_list(name) or (name.lower().endswith(".txt") and not is_toml(name))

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
                label = self.label.removesuffix("/".join(self.parts)) + "/".join(parts)
                self.used.add(label)
                return replace(self, label=label, parts=parts)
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
        if reason := _why_refused(node):
            raise Unreadable(reason)
        if isinstance(node, Path) and not node.resolve().is_relative_to(Path(str(self.root)).resolve()):
            raise Unreadable("a link leads out of the mod's folder; put the file itself there")
        return parts if node.is_file() else None

    def _node(self, parts: tuple[str, ...]) -> Node:
        return self.root.joinpath(*parts) if parts else self.root


@dataclass
class ModFiles:
    all: list[ModFile] = field(default_factory=list)
    """In load order, without clutter."""
    refused_links: dict[str, str] = field(default_factory=dict)
    """By label: why."""
    used: set[str] = field(default_factory=set)
    is_one_file: bool = False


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


def files_of(path: Path, used: set[str]) -> ModFiles:
    """`used` collects the label of every file that is asked for as a neighbour."""
    with _explained():
        if reason := _why_refused(path):
            raise Unreadable(reason)
        if path.is_dir():
            root: Node = path
        elif path.suffix.lower() == ".zip":
            root = _open_zip(path)
        else:
            return ModFiles([ModFile(str(path), path.parent, (path.name,), used)], used=used, is_one_file=True)
        files = ModFiles(used=used)
        unsorted = _walk(root, ()) if isinstance(root, Path) else _members(root)
        for parts, refusal in sorted(unsorted, key=lambda found: [(folded(name), name) for name in found[0]]):
            label = f"{path}/{'/'.join(parts)}"
            if refusal:
                files.refused_links[label] = refusal
            else:
                files.all.append(ModFile(label, root, parts, used))
        if (
            isinstance(root, Path)
            and sum(root.joinpath(*file.parts).stat().st_size for file in files.all) > LARGEST_MOD
        ):
            raise _too_large()
    return files


def _why_refused(node: Node) -> str | None:
    """Of a link that cannot be followed."""
    if isinstance(node, zipfile.Path):
        return _ZIPPED_LINK if _is_zipped_link(node.root, node.at) else None
    if not node.is_symlink():
        return None
    if not node.exists():
        return f"it is a link to {quoted(str(node.readlink()))}, which is not there"
    if node.parent.resolve().is_relative_to(node.resolve()):
        return "it is a link to a folder that holds it"
    return None


def _is_zipped_link(archive: zipfile.ZipFile, name: str) -> bool:
    member = archive.NameToInfo.get(name)
    return member is not None and stat.S_ISLNK(member.external_attr >> 16)


def _child_named(folder: Node, wanted: str) -> str | None:
    """As it is spelt on disk."""
    if folder.joinpath(wanted).exists():
        return wanted
    if not folder.is_dir():
        return None
    return min((child.name for child in folder.iterdir() if folded(child.name) == folded(wanted)), default=None)


def _members(top: zipfile.Path) -> Iterator[_Found]:
    """From the archive's list: asking each of its folders in turn would read all of that every time."""
    for name in dict.fromkeys(top.root.namelist()):
        parts = tuple(name.removeprefix(top.at).split("/"))
        if name.startswith(top.at) and all(parts) and not any(map(is_clutter, parts)):
            _check_depth(parts[:-1])
            yield parts, _ZIPPED_LINK if _is_zipped_link(top.root, name) else None


def _check_depth(folders: tuple[str, ...]) -> None:
    if len(folders) > _DEEPEST_FOLDER:
        raise Unreadable(f"its folders are nested more than {_DEEPEST_FOLDER} deep")


def _walk(folder: Path, parts: tuple[str, ...]) -> Iterator[_Found]:
    _check_depth(parts)
    for child in folder.iterdir():
        if is_clutter(child.name):
            continue
        if refusal := _why_refused(child):
            yield (*parts, child.name), refusal
        elif child.is_dir():
            yield from _walk(child, (*parts, child.name))
        elif child.is_file():
            yield (*parts, child.name), None


def _open_zip(path: Path) -> zipfile.Path:
    if path.stat().st_size > LARGEST_MOD:
        raise _too_large()
    archive = zipfile.ZipFile(io.BytesIO(path.read_bytes()))  # On Windows, an open file could not be replaced.
    archive.filename = str(path)
    if sum(member.file_size for member in archive.infolist()) > LARGEST_MOD:
        raise _too_large()
    for member in archive.infolist():
        member.filename = _name_of(member)
        if PureWindowsPath(member.filename).anchor or ".." in PurePosixPath(member.filename).parts:
            raise Unreadable(f"{quoted(member.filename)} would unpack outside the mod's folder")
    archive.NameToInfo = {member.filename: member for member in archive.infolist()}
    top = [child for child in zipfile.Path(archive).iterdir() if not is_clutter(child.name)]
    return top[0] if len(top) == 1 and top[0].is_dir() else zipfile.Path(archive)


def _name_of(member: zipfile.ZipInfo) -> str:
    name = member.filename
    if not member.flag_bits & _UTF_8_FLAG:
        with suppress(UnicodeError):  # Finder and `zip` write UTF-8 without saying so.
            name = name.encode("cp437").decode("utf-8")
    return name.replace("\\", "/")  # Some Windows tools write the one for the other.


def _too_large() -> Unreadable:
    return Unreadable(f"the mod is larger than the limit of {LARGEST_MOD // MEGABYTE} MB unpacked")


@contextmanager
def _explained() -> Iterator[None]:
    try:
        yield
    except _READ_ERRORS as error:
        raise Unreadable(f"cannot be read: {getattr(error, 'strerror', None) or error}") from None
