"""Pictures at the size in pixels at which they are shown, kept for as long as they are in use."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple
from uuid import uuid4

import arcade
from PIL import Image

from recess.views.kit.fonts import lettered
from recess.views.kit.geometry import Box
from recess.views.kit.palette import SHADES
from recess.views.kit.svg import document, rasterise


class Picture(NamedTuple):
    """The visible part of a picture, because clear pixels cost time too. Its box is in widths of the whole."""

    texture: arcade.Texture
    right: float
    down: float
    width: float
    height: float


class PanelStyle(NamedTuple):
    fill: str
    rim: str
    corner: int
    rim_width: int
    lip: int


class Textures:
    def __init__(self) -> None:
        self.white = _texture(Image.new("RGBA", (4, 4), "white"))
        self.picture = lru_cache(maxsize=700)(_picture)
        self.text = lru_cache(maxsize=700)(_text)
        self.panel = lru_cache(maxsize=300)(_panel)
        self.ninths = lru_cache(maxsize=100)(_ninths)


def _picture(svg: str, width: int) -> Picture:
    image = rasterise(svg, width)
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    left, top, right, bottom = max(0, left - 1), max(0, top - 1), min(width, right + 1), min(image.height, bottom + 1)
    x, y = (left + right - image.width) / 2, (top + bottom - image.height) / 2
    texture = _texture(image.crop((left, top, right, bottom)))
    return Picture(texture, x / width, y / width, texture.width / width, texture.height / width)


def _text(text: str, size: float, outline: int) -> arcade.Texture:
    return _texture(lettered(text, size, outline))


def _panel(style: PanelStyle, width: int, height: int) -> arcade.Texture:
    return _texture(_rounded_box(style, width, height))


def _ninths(style: PanelStyle) -> tuple[arcade.Texture, ...]:
    """A panel cut in nine, in reading order, so that it stretches to any size."""
    cuts = (0, style.corner, style.corner + 2, 2 * style.corner + 2)
    image = _rounded_box(style, cuts[-1], cuts[-1])
    boxes = ((left, top, right, bottom) for top, bottom in pairwise(cuts) for left, right in pairwise(cuts))
    return tuple(_texture(image.crop(box)) for box in boxes)


def _rounded_box(style: PanelStyle, width: int, height: int) -> Image.Image:
    fill, rim, corner, rim_width, lip = style

    def box(paint: str, raised: int = 0) -> str:
        size = f'width="{width - rim_width}" height="{height - rim_width - raised}" rx="{corner - rim_width / 2}"'
        return f'<rect x="{rim_width / 2}" y="{rim_width / 2}" {size} {paint}/>'

    markup = box(f'fill="{SHADES.get(fill, fill)}"') if lip else ""
    markup += box(f'fill="{fill}"', lip) + box(f'fill="none" stroke="{rim}" stroke-width="{rim_width}"')
    return rasterise(document(Box(0, 0, width, height), markup), width)


def _texture(image: Image.Image) -> arcade.Texture:
    # Given a hash and a box, arcade reads no pixels to work them out.
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=uuid4().hex)
