"""Text as pictures, which gives it the outline that the art asks for. Sizes here are in pixels."""

import os
import subprocess
from collections.abc import Iterable
from contextlib import suppress
from functools import cache, lru_cache

import arcade
from font_fredoka_one import FredokaOne
from PIL import Image, ImageDraw, ImageFont

from recess.text import printable
from recess.views.kit.palette import INK

LINE_HEIGHT = 1.3
SMALLEST_TEXT = 12
_LONGEST_LINE = 400
# For the letters that Fredoka One lacks. Pillow looks these file names up in the system's font folders.
_SYSTEM_FONTS = (
    # Linux
    "DejaVuSans-Bold.ttf",
    "NotoSansCJK-Bold.ttc",
    "NotoSansCJK-Regular.ttc",
    "wqy-zenhei.ttc",
    "wqy-microhei.ttc",
    # Windows
    "segoeuib.ttf",
    "msyhbd.ttc",
    "YuGothB.ttc",
    "malgunbd.ttf",
    "Nirmala.ttf",
    # macOS
    "Arial Unicode.ttf",
    "Hiragino Sans GB.ttc",
    "AppleSDGothicNeo.ttc",
)


def width_of(text: str, size: float) -> float:
    return _width_at_100(text) * size / 100


def fitted(text: str, size: float, room: float, smallest: float) -> tuple[str, float]:
    """Shrink a line until it fits, and if that is not enough cut it short."""
    text = printable(text[:_LONGEST_LINE])
    if width_of(text, size) <= room:
        return text, size
    size = max(min(size, smallest), room / width_of(text, 1))
    if width_of(text, size) <= room + 0.5:
        return text, size
    cut = _fitting(text, size, room - width_of("...", size))
    return text[:cut].rstrip() + "...", size


def shared_size(texts: Iterable[str], size: float, room: float) -> float:
    """For neighbours: the size, or the largest at which each fits. One that is far too long is left to be cut short."""
    widest = max((width_of(text[:_LONGEST_LINE], 1) for text in texts), default=0)
    return max(SMALLEST_TEXT, min(size, int(room / widest))) if widest else size


def drawn_within(text: str, size: float, room: float) -> float:
    """The size, or a smaller one. Hinting can make small letters wider than `width_of` works out from large ones."""
    while size > 1 and _font(_face_for(text), size).getlength(text) > room + 1:
        size -= 0.5
    return size


@lru_cache(maxsize=512)
def wrapped(text: str, size: float, room: float) -> tuple[str, ...]:
    lines = []
    rest = printable(text[: 5 * _LONGEST_LINE]).strip()
    while rest:
        cut = max(1, _fitting(rest[:_LONGEST_LINE], size, room))
        if cut < len(rest) and " " in rest[: cut + 1]:
            cut = rest.rindex(" ", 0, cut + 1)
        lines.append(rest[:cut])
        rest = rest[cut:].lstrip()
    return tuple(lines)


def text_image(text: str, size: float, outline: int) -> Image.Image:
    """White, to be tinted, with the middle of its capitals at the middle of the picture."""
    font = _font(_face_for(text), max(1.0, size))
    margin = outline + 2
    width = round(font.getlength(text)) + 2 * margin
    height = 2 * (round(size * 0.72) + margin)
    clear = f"{INK}00" if outline else "#ffffff00"
    image = Image.new("RGBA", (width, height), clear)
    baseline = (margin, height / 2 + round(size * 0.35))
    ImageDraw.Draw(image).text(baseline, text, "white", font, anchor="ls", stroke_width=outline, stroke_fill=INK)
    return image


def _fitting(text: str, size: float, room: float) -> int:
    """How many characters fit."""
    font = _font(_face_for(text), 100)
    used = 0.0
    for index, letter in enumerate(text):
        used += font.getlength(letter) * size / 100
        if used > room:
            return index
    return len(text)


@lru_cache(maxsize=4096)
def _width_at_100(text: str) -> float:
    return _font(_face_for(text), 100).getlength(text)


@lru_cache(maxsize=128)
def _font(file: str, size: float) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@lru_cache(maxsize=4096)
def _face_for(text: str) -> str:
    """The first font that has all of the letters, or else the one that has most."""
    foreign = {letter for letter in text if ord(letter) > 0xFF}
    if not foreign:
        return str(FredokaOne)
    fonts = _fallbacks()
    if lacking := [letter for letter in foreign if not any(_has(file, letter) for file in fonts)]:
        fonts += _known_to_fontconfig(min(lacking))
    return max(fonts, key=lambda file: sum(_has(file, letter) for letter in foreign))


@lru_cache(maxsize=256)
def _known_to_fontconfig(letter: str) -> tuple[str, ...]:
    with suppress(OSError, subprocess.SubprocessError):
        query = ["fc-list", "--format", "%{file}\n", f":charset={ord(letter):x}:scalable=true:color=false"]
        listing = subprocess.run(query, capture_output=True, timeout=2).stdout
        for file in sorted(os.fsdecode(listing).splitlines()):
            with suppress(OSError):
                return (file,) if _has(file, letter) else ()
    return ()


@cache
def _fallbacks() -> tuple[str, ...]:
    files = [str(arcade.resources.resolve(":system:fonts/ttf/Liberation/Liberation_Sans_Bold.ttf"))]
    for name in _SYSTEM_FONTS:
        with suppress(OSError):
            files.append(str(ImageFont.truetype(name).path))
    return tuple(files)


@lru_cache(maxsize=4096)
def _has(file: str, letter: str) -> bool:
    font = _font(file, 24)
    return bytes(font.getmask(letter)) != bytes(font.getmask("\U0010fffd"))
