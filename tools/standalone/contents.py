"""What goes into the standalone folder that PyInstaller cannot work out by following import statements."""

import sysconfig
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import tomli
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

ROOT = Path(__file__).resolve().parents[2]
SITE = Path(sysconfig.get_path("platlib"))

FOR_BOTS = ("bisect", "decimal", "fractions", "graphlib", "heapq", "pprint", "statistics")
"""What a player's bot may well import, whether or not the game does."""
UNUSED = ("_hashlib", "_ssl", "_uuid", "bz2", "_bz2", "curses", "lzma", "_lzma", "readline", "ssl", "tkinter")
"""Each would bring a library of the building machine with it."""


def hidden_imports() -> list[str]:
    """Recess and arcade both load modules by name, and tomli imports its compiled half from C."""
    compiled = [file.name.partition(".")[0] for file in metadata.files("tomli") or [] if "__mypyc" in file.name]
    return [*modules_in(ROOT / "src", "recess"), *modules_in(SITE, "arcade/gl/backends"), *compiled, *FOR_BOTS]


def excluded_imports() -> list[str]:
    """Test tools, linters and whatever else is installed, which an optional import somewhere would pull in."""
    shipped = shipped_packages()
    strangers = [
        module
        for module, owners in metadata.packages_distributions().items()
        if not any(canonicalize_name(owner) in shipped for owner in owners) and module != "recess"
    ]
    return [*strangers, *UNUSED]


def data_files() -> list[tuple[Path, str]]:
    """Each with the folder that it goes to. The game's own lie where they do in a wheel."""
    return [
        (ROOT / "content", "recess/_data/content"),
        (ROOT / "examples", "recess/_data/examples"),
        (ROOT / "resources", "recess/_data/resources"),
        (SITE / "font_fredoka_one" / "files", "font_fredoka_one/files"),
    ]


def shipped_packages() -> dict[str, metadata.Distribution]:
    """The game's dependencies on this platform, and theirs."""
    waiting = tomli.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]
    found = {}
    while waiting:
        need = Requirement(waiting.pop())
        name = canonicalize_name(need.name)
        if name not in found and (not need.marker or need.marker.evaluate({"extra": ""})):
            found[name] = metadata.distribution(name)
            waiting += found[name].requires or []
    return found


def modules_in(root: Path, package: str) -> Iterator[str]:
    """By their files, because importing some of them needs OpenGL."""
    for file in sorted((root / package).rglob("*.py")):
        yield ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
