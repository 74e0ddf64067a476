"""Pictures at the size in pixels at which they are shown, kept for as long as they are in use."""

import math
from functools import lru_cache
from typing import NamedTuple
from uuid import uuid4

import arcade
from PIL import Image

from recess.views.kit.fonts import SMALLEST_TEXT, drawn_within, fitted, text_image
from recess.views.kit.svg import rasterise

_SIZES_AN_OCTAVE = 4


class CroppedPicture(NamedTuple):
    """The visible part of a picture, because clear pixels cost time too. Its box is in widths of the whole."""

    texture: arcade.Texture
    right: float
    down: float
    width: float
    height: float


class TextLine(NamedTuple):
    shown: str
    """The text, as far as it fits."""
    texture: arcade.Texture
    margin: int


class Textures:
    def __init__(self) -> None:
        self.white = texture_of(Image.new("RGBA", (4, 4), "white"))
        self.picture = lru_cache(maxsize=700)(_picture)
        self.text_line = lru_cache(maxsize=700)(self._text_line)
        self._text = lru_cache(maxsize=700)(_text)

    def _text_line(self, text: str, size: float, room: float, outline: bool, scale: float) -> TextLine:
        shown, size = fitted(text, size, room, max(SMALLEST_TEXT, size * 0.7))
        stroke = max(1, round(size * scale / 9)) if outline else 0
        pixels = drawn_within(shown, round(size * scale * 2) / 2, room * scale)
        return TextLine(shown, self._text(shown, pixels, stroke), stroke + 2)


@lru_cache(maxsize=1024)
def raster_width(pixels: float) -> int:
    """A little wider than it is shown, and from a short list, so that zooming does not rasterise at every step."""
    steps = math.ceil(math.log2(max(1, pixels)) * _SIZES_AN_OCTAVE + 0.25)
    return min(2048, round(math.pow(2, steps / _SIZES_AN_OCTAVE)))


def texture_of(image: Image.Image) -> arcade.Texture:
    # Given a hash and a box, arcade reads no pixels to work them out.
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=uuid4().hex)


def _picture(svg: str, width: int) -> CroppedPicture:
    image = rasterise(svg, width)
    left, top, right, bottom = image.getbbox() or (0, 0, 1, 1)
    left, top = max(0, left - 1), max(0, top - 1)
    right, bottom = min(width, right + 1), min(image.height, bottom + 1)
    x, y = (left + right - image.width) / 2, (top + bottom - image.height) / 2
    texture = texture_of(image.crop((left, top, right, bottom)))
    return CroppedPicture(texture, x / width, y / width, texture.width / width, texture.height / width)


def _text(text: str, size: float, outline: int) -> arcade.Texture:
    return texture_of(text_image(text, size, outline))
