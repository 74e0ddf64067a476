"""Pictures at the size in pixels at which they are shown, kept for as long as they are in use."""

from functools import lru_cache
from uuid import uuid4

import arcade
from PIL import Image

from recess.views.kit.geometry import Box
from recess.views.kit.lettering import lettered
from recess.views.kit.palette import SHADES
from recess.views.kit.svg import document, rasterise


class Textures:
    def __init__(self) -> None:
        self.white = _texture(Image.new("RGBA", (4, 4), "white"))
        self.picture = lru_cache(maxsize=700)(_picture)
        self.text = lru_cache(maxsize=700)(_text)
        self.panel = lru_cache(maxsize=150)(_panel)


def _picture(svg: str, width: int) -> arcade.Texture:
    return _texture(rasterise(svg, width))


def _text(text: str, size: float, outline: int) -> arcade.Texture:
    return _texture(lettered(text, size, outline))


def _panel(fill: str, rim: str, corner: int, rim_width: int, lip: int) -> tuple[arcade.Texture, ...]:
    """A rounded box cut in nine, in reading order, so that it stretches to any size."""
    side = 2 * corner + 2

    def box(inset: float, paint: str, raised: float = 0) -> str:
        size = f'width="{side - 2 * inset}" height="{side - 2 * inset - raised}" rx="{max(0, corner - inset)}"'
        return f'<rect x="{inset}" y="{inset}" {size} {paint}/>'

    markup = box(rim_width / 2, f'fill="{SHADES.get(fill, fill) if lip else fill}"')
    markup += box(rim_width / 2, f'fill="{fill}"', lip) if lip else ""
    markup += box(rim_width / 2, f'fill="none" stroke="{rim}" stroke-width="{rim_width}"')
    image, cuts = rasterise(document(Box(0, 0, side, side), markup), side), (0, corner, corner + 2, side)
    return tuple(
        _texture(image.crop((cuts[col], cuts[row], cuts[col + 1], cuts[row + 1])))
        for row in range(3)
        for col in range(3)
    )


def _texture(image: Image.Image) -> arcade.Texture:
    # Given a hash and a box, arcade reads no pixels to work them out.
    return arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash=uuid4().hex)
