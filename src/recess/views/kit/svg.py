"""Every picture is SVG until the moment that it is shown, so it is sharp at any size and zoom."""

import io
import re
import subprocess
import sys
from base64 import b64encode
from functools import cache, lru_cache
from pathlib import Path

import resvg_py
from PIL import Image

from recess.content.catalog import Content
from recess.content.definitions.look import ART, Look, rigs
from recess.views.kit.geometry import Box
from recess.views.kit.palette import INK

Jpegs = tuple[tuple[int, Path], ...]
"""One picture at several widths, narrowest first."""
TITLE: Jpegs = tuple((width, ART / f"title-{width}.jpg") for width in (1280, 3840))
_RASTERISER = """import resvg_py, sys
svg = sys.stdin.buffer.read().decode()
sys.stdout.buffer.write(resvg_py.svg_to_bytes(svg_string=svg, width=int(sys.argv[1]), skip_system_fonts=True))"""
_LOADS = (
    "translate(2 58) rotate(-10) scale(.42)",
    "translate(4 18) rotate(8) scale(.38)",
    "translate(36 82) scale(.3)",
)
"""Where each piece of trash that a figure carries goes."""
_USUAL_FIT = (0.8, 0, 0, 0.8, 2, -2)


def document(view: Box, markup: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view.left} {view.top} {view.width} {view.height}"'
        f' stroke-linejoin="round" stroke-linecap="round">{markup}</svg>'
    )


def cropped(svg: str, part: Box) -> str:
    """A part of a document, given in shares of its width and height."""
    view = re.findall('viewBox="(.*?)"', svg[:300])[0]
    left, top, width, height = map(float, view.split())
    box = (left + part.left * width, top + part.top * height, part.width * width, part.height * height)
    return svg.replace(view, " ".join(map(str, box)), 1)


def rasterise(svg: str, width: int) -> Image.Image:
    png = resvg_py.svg_to_bytes(svg_string=svg, width=max(1, width), skip_system_fonts=True)
    return Image.open(io.BytesIO(png)).convert("RGBA")


def rasterise_aside(svg: str, width: int) -> Image.Image:
    """In another process: resvg holds the interpreter lock, so in a thread it would still freeze the window."""
    command = [sys.executable, "-P", "-c", _RASTERISER, str(max(1, width))]
    png = subprocess.run(command, input=svg.encode(), capture_output=True, check=True).stdout
    return Image.open(io.BytesIO(png)).convert("RGBA")


@cache
def part(name: str) -> str:
    """A shipped picture, such as "icons/food"."""
    return (ART / f"{name}.svg").read_text("utf-8")


def portrait(content: Content, kind: str, id: str) -> str:
    return picture_of(content, content.things(kind)[id].portrait)


def picture_of(content: Content, look: Look) -> str:
    picture = doll(look, content.pictures.get(look.body or ""))
    loads = (content.trash[id].portrait for id in (look.carries or ())[-len(_LOADS) :])
    return (
        _laden(picture, *(doll(load, content.pictures.get(load.body or "")) for load in loads))
        if look.carries
        else picture
    )


@lru_cache(maxsize=256)
def _laden(picture: str, *loads: str) -> str:
    placed = (f'<g transform="{at}">{_content(load)}</g>' for at, load in zip(_LOADS, loads, strict=False))
    return document(Box(0, 0, 128, 128), _content(picture) + "".join(placed))


@lru_cache(maxsize=512)
def doll(look: Look, png: bytes | None = None) -> str:
    rig = rigs().get(look.body or "", {"skin": "icons/help"})
    skin = _inside(rig["skin"])
    if png:
        skin = f'<image width="128" height="128" href="data:image/png;base64,{b64encode(png).decode()}"/>'
    if color := look.color or rig.get("color"):
        red, green, blue = (int(color[at : at + 2], 16) / 255 for at in (1, 3, 5))
        skin = (
            f'<filter id="tint{color[1:]}" color-interpolation-filters="sRGB">'
            f'<feColorMatrix values="{red} 0 0 0 0 0 {green} 0 0 0 0 0 {blue} 0 0 0 0 0 1 0"/></filter>'
            f'<g filter="url(#tint{color[1:]})">{skin}</g>'
        )
    own_face = "" if look.face else _inside(rig.get("face"))
    worn = (("faces", look.face), ("hats", look.hat), ("props", look.prop))
    extras = "".join(_inside(f"{folder}/{name}") for folder, name in worn if name)
    fit = " ".join(map(str, rig.get("fit", _USUAL_FIT)))
    body = f'{_inside(rig.get("behind"))}{skin}{own_face}<g transform="matrix({fit})">{extras}</g>'
    return document(Box(0, 0, 128, 128), body)


def _inside(name: str | None) -> str:
    return _content(part(name)) if name else ""


def _content(svg: str) -> str:
    return svg.partition(">")[2].rpartition("</svg>")[0]


@lru_cache(maxsize=128)
def framed(picture: str, at: Box, view: Box, behind: str) -> str:
    """A 128 x 128 picture on some markup, as one picture."""
    inside = _content(picture)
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


class Painting:
    """A backdrop, built up from shapes and shipped parts."""

    def __init__(self, view: Box) -> None:
        self.view = view
        self._parts: dict[str, str] = {}
        self._shapes: list[str] = []

    def add(self, markup: str) -> None:
        self._shapes.append(markup)

    def path(
        self, outline: str, fill: str = "none", stroke: str = "none", width: float = 0, opacity: float = 1
    ) -> None:
        paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}"'
        self.add(f'<path d="{outline}" {paint} fill-opacity="{opacity}" stroke-opacity="{opacity}"/>')

    def stroke(self, outline: str, color: str, width: float, *, inked: float = 0, opacity: float = 1) -> None:
        """A line, with an outline of ink if asked."""
        if inked:
            self.path(outline, stroke=INK, width=width + 2 * inked)
        self.path(outline, stroke=color, width=width, opacity=opacity)

    def rect(self, box: Box, fill: str) -> None:
        self.path(f"M{box.left} {box.top}h{box.width}v{box.height}h{-box.width}z", fill)

    def ellipse(self, x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> None:
        self.add(f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}" fill-opacity="{opacity}"/>')

    def place(self, name: str, x: float, y: float, width: float, *, angle: float = 0, opacity: float = 1) -> None:
        """A shipped part, by its centre."""
        own_width, own_height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', part(name))[0])
        id = self._parts.setdefault(name, f"part{len(self._parts)}")
        centred = f"translate({-own_width / 2} {-own_height / 2})"
        move = f"translate({x} {y}) rotate({angle}) scale({width / own_width}) {centred}"
        self.add(f'<use href="#{id}" transform="{move}" opacity="{opacity}"/>')

    def vignette(self) -> None:
        self.add(
            '<radialGradient id="vignette" r=".75"><stop offset=".6" stop-color="#1c0f18" stop-opacity="0"/>'
            '<stop offset="1" stop-color="#1c0f18" stop-opacity=".45"/></radialGradient>'
        )
        self.rect(self.view, "url(#vignette)")

    def svg(self) -> str:
        parts = "".join(f'<g id="{id}">{_inside(name)}</g>' for name, id in self._parts.items())
        return document(self.view, f"<defs>{parts}</defs>{''.join(self._shapes)}")
