"""A mod of any size for each limit. `size` is in the limit's own unit."""

import zipfile
from collections.abc import Callable
from typing import NamedTuple

from tests.content.test_files import png

MEGABYTE = 2**20


class Limit(NamedTuple):
    most: int
    named: str
    """What the refusal says."""
    files: Callable[[int], dict[str, str | bytes]]
    level: str | None = None
    growth: float = 10
    """How many times the size makes ten times the job."""


def toml(text):
    return {"mod.toml": text}


def text_file(size):
    waves = "".join(f"{{ turn = {turn:6} }},\n" for turn in range(min(40_000, size // 131)))
    return toml(f"[colony.x]\nwaves = [\n{waves}]\n".ljust(size, "#"))


def unpacked(size):
    return toml("[ant.x]\ncost = 1") | {"notes.bin": bytes(size - 16)}


def definitions(size):
    return toml("".join(f"[ant.a{number}]\ncost = 1\n" for number in range(size)))


def files(size):
    return {f"folder {number}/mod.toml": f"[ant.a{number}]\ncost = 1\n" for number in range(size)}


def likeness(size):
    return toml("[ant.a0]\ncost = 1\n" + "".join(f"[ant.a{n + 1}]\nlike = 'a{n}'\n" for n in range(size)))


def number(size):
    return toml(f"[colony.x]\nfood = {size}\nwaves = [{{ turn = 0, armor = {size} }}]")


def colony(tunnels, length, bees):
    return toml(
        f"[colony.x]\ntunnels = {tunnels}\nlength = {length}\nfood = 99\nwaves = [{{ turn = 0, count = {bees} }}]"
    )


def yard(size):
    return toml(f"[yard.x]\nsize = {size}\nclassmates = ['ralph', 'possum']")


def mountain(size, children):
    rooms = ((room, range(children * room + 1, min(size, children * room + children + 1))) for room in range(size))
    lines = "".join(f"r{room} = {[f'r{child}' for child in below]}\n" for room, below in rooms if below)
    return toml(f"[mountain.x]\nscales = 'r{size - 1}'\n[mountain.x.rooms]\n{lines}")


def picture(size):
    return toml("[ant.x]\ncost = 1\nlook = 'x.png'") | {"x.png": png((size, size))}


def family(size):
    """A bee that splits into a hundred, which split into nine: 1,001 in all."""
    count = size // 10
    if size <= 1000:
        count -= 1
    bees = f"[bee.x]\nsplits = {{ into = 'y', count = {count} }}\n[bee.y]\nsplits = {{ into = 'mite', count = 9 }}\n"
    return toml(bees + "[colony.x]\nwaves = [{ turn = 0, bee = 'x' }]")


LIMITS = {
    "a TOML file": Limit(5 * MEGABYTE, "limit of 5 MB", text_file, "colony.x"),
    "a zip, unpacked": Limit(100 * MEGABYTE, "limit of 100 MB", unpacked),
    "definitions": Limit(20_000, "limit of 20,000", definitions),
    "definitions, a folder each": Limit(20_000, "limit of 20,000", files),
    "depth of like": Limit(50, "limit of 50", likeness),
    "a number": Limit(1_000_000, "at most 1,000,000", number, "colony.x"),
    "tunnels": Limit(64, "at most 64", lambda size: colony(size, 128, 1), "colony.x"),
    "length": Limit(128, "at most 128", lambda size: colony(64, size, 1), "colony.x"),
    "bees": Limit(50_000, "limit of 50,000", lambda size: colony(64, 128, size), "colony.x"),
    "a family of bees": Limit(1000, "limit of 1,000", family, "colony.x"),
    "a yard's side": Limit(200, "at most 200", yard, "yard.x", 10**0.5),
    "rooms, three wide": Limit(100_000, "limit of 100,000", lambda size: mountain(size, 3), "mountain.x"),
    "rooms, one deep line": Limit(100_000, "limit of 100,000", lambda size: mountain(size, 1), "mountain.x"),
    "a picture's side": Limit(4096, "limit of 4096", picture, None, 10**0.5),
}


def write_mod(limit, size, folder):
    path = folder / f"mod-{size}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, data in limit.files(size).items():
            archive.writestr(name, data)
    return path
