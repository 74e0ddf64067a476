"""Every picture is SVG until the moment that it is shown, so it is sharp at any size and zoom."""

import io
import re
from base64 import b64encode
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

import resvg_py
from PIL import Image

from recess.content.definitions.look import ART
from recess.views.kit.geometry import Box


class Jpeg(NamedTuple):
    width: int
    path: Path


Jpegs = tuple[Jpeg, ...]
"""One picture at several widths, narrowest first."""
TITLE: Jpegs = tuple(Jpeg(width, ART / f"title-{width}.jpg") for width in (1280, 3840))


def document(view: Box, markup: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view.left} {view.top} {view.width} {view.height}"'
        f' stroke-linejoin="round" stroke-linecap="round">{markup}</svg>'
    )


def embedded(image: bytes, format: str, box: Box, fit: str = "xMidYMid") -> str:
    """Markup for a mod's picture. `fit` is SVG's `preserveAspectRatio`."""
    where = f'x="{box.left}" y="{box.top}" width="{box.width}" height="{box.height}" preserveAspectRatio="{fit}"'
    return f'<image {where} href="data:image/{format};base64,{b64encode(image).decode()}"/>'


def cropped(svg: str, part: Box) -> str:
    """A part of a document, given in shares of its width and height."""
    view = re.findall('viewBox="(.*?)"', svg[:300])[0]
    left, top, width, height = map(float, view.split())
    box = (left + part.left * width, top + part.top * height, part.width * width, part.height * height)
    return svg.replace(view, " ".join(map(str, box)), 1)


def rasterise(svg: str, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=max(1, width), skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


@cache
def part(name: str) -> str:
    """A shipped picture, such as "icons/food"."""
    return (ART / f"{name}.svg").read_text("utf-8")


def markup_of_part(name: str | None) -> str:
    return markup_of(part(name)) if name else ""


def markup_of(svg: str) -> str:
    return svg.partition(">")[2].rpartition("</svg>")[0]


@lru_cache(maxsize=128)
def framed(picture: str, at: Box, view: Box, behind: str) -> str:
    """A 128 x 128 picture on some markup, as one picture."""
    inside = markup_of(picture)
    return document(view, f'{behind}<g transform="translate({at.left} {at.top}) scale({at.width / 128})">{inside}</g>')


@cache
def glow(color: str) -> str:
    """A pool of light."""
    stops = f'<stop stop-color="{color}"/><stop offset="1" stop-color="{color}" stop-opacity="0"/>'
    markup = f'<radialGradient id="g">{stops}</radialGradient><circle cx="1" cy="1" r="1" fill="url(#g)"/>'
    return document(Box(0, 0, 2, 2), markup)


@cache
def oval(fill: str, opacity: float, rim: str = "none", flatness: float = 5) -> str:
    """A shadow or a ring on the ground, or with a flatness of 1 a disc."""
    height = 92 / flatness
    shape = (
        f'<ellipse rx="46" ry="{height / 2}" fill="{fill}" fill-opacity="{opacity}" stroke="{rim}" stroke-width="5"/>'
    )
    return document(Box.around(0, 0, 100, height + 8), shape)
