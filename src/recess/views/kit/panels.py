"""Rounded boxes."""

from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import arcade
from PIL import Image

from recess.views.kit.geometry import Box
from recess.views.kit.palette import SHADES, WHITE
from recess.views.kit.sprites import Blit
from recess.views.kit.svg import document, rasterise
from recess.views.kit.textures import texture_of

_LARGEST_WHOLE_PANEL = 20_000
_MIDDLE_NINTH = 4


class _PanelStyle(NamedTuple):
    fill: str
    rim: str
    corner: int
    rim_width: int
    lip: int


class Panels:
    """A small panel has a texture of its own. A large one is stretched from nine pieces."""

    def __init__(self) -> None:
        self.blits = lru_cache(maxsize=300)(self._blits)
        self._whole = lru_cache(maxsize=300)(_whole)
        self._ninths = lru_cache(maxsize=100)(_ninths)

    def _blits(
        self, box: Box, fill: str, rim: str, corner: float, raised: bool, opacity: float, scale: float
    ) -> list[Blit]:
        """The box is in pixels, with y up."""
        if min(box.width, box.height) < 4:
            return []
        radius = max(2, int(min(corner * scale, box.width / 2, box.height / 2)))
        rim_width = max(1, min(radius - 1, round(3 * scale)))
        lip = min(radius // 2, round(5 * scale)) if raised else 0
        style = _PanelStyle(fill, rim, radius, rim_width, lip)
        if box.width * box.height < _LARGEST_WHOLE_PANEL * scale**2:
            return [_stretched(self._whole(style, int(box.width), int(box.height)), box, opacity)]
        blits = []
        for index, (piece, cell) in enumerate(zip(self._ninths(style), _cut_in_nine(box, radius), strict=True)):
            is_hole = index == _MIDDLE_NINTH and fill == "none"
            if cell.width > 0 and cell.height > 0 and not is_hole:
                blits.append(_stretched(piece, cell, opacity))
        return blits


def _stretched(texture: arcade.Texture, box: Box, opacity: float) -> Blit:
    return Blit(texture, box.x, box.y, box.width, box.height, 0, WHITE, opacity)


def _cut_in_nine(box: Box, radius: int) -> list[Box]:
    """In reading order."""
    xs = (box.left, box.left + radius, box.right - radius, box.right)
    ys = (box.bottom, box.bottom - radius, box.top + radius, box.top)
    return [Box(left, low, right - left, high - low) for high, low in pairwise(ys) for left, right in pairwise(xs)]


def _whole(style: _PanelStyle, width: int, height: int) -> arcade.Texture:
    return texture_of(_rounded_box(style, width, height))


def _ninths(style: _PanelStyle) -> list[arcade.Texture]:
    """In reading order."""
    size = 2 * style.corner + 2
    cuts = (0, style.corner, style.corner + 2, size)
    image = _rounded_box(style, size, size)
    boxes = [(left, top, right, bottom) for top, bottom in pairwise(cuts) for left, right in pairwise(cuts)]
    return [texture_of(image.crop(box)) for box in boxes]


def _rounded_box(style: _PanelStyle, width: int, height: int) -> Image.Image:
    fill, rim, corner, rim_width, lip = style

    def rect(paint: str, raised: int = 0) -> str:
        size = f'width="{width - rim_width}" height="{height - rim_width - raised}" rx="{corner - rim_width / 2}"'
        return f'<rect x="{rim_width / 2}" y="{rim_width / 2}" {size} {paint}/>'

    shade = rect(f'fill="{SHADES.get(fill, fill)}"') if lip else ""
    face = rect(f'fill="{fill}"', lip)
    outline = rect(f'fill="none" stroke="{rim}" stroke-width="{rim_width}"')
    return rasterise(document(Box(0, 0, width, height), shade + face + outline), width)
