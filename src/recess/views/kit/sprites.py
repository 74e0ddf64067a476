"""A frame's list of pictures, drawn in one call by sprites that are used again from frame to frame."""

from functools import lru_cache

import arcade
from arcade.types import Color

Blit = tuple[arcade.Texture, float, float, float, float, float, str, float]
"""Texture, centre x and y, width and height (all in pixels, y up), angle, tint and opacity."""


class SpritePool:
    def __init__(self) -> None:
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=1024)
        self._shown: list[Blit] = []

    def draw(self, blits: list[Blit]) -> None:
        sprites, shown = self._sprites, self._shown
        while len(sprites) > len(blits):
            sprites.pop()
        for index, blit in enumerate(blits):
            if index >= len(shown):
                sprites.append(arcade.Sprite(blit[0]))
            elif blit == shown[index]:
                continue
            sprite = sprites[index]
            sprite.texture, x, y, width, height, sprite.angle, tint, opacity = blit
            sprite.position, sprite.size = (x, y), (width, height)
            sprite.color = _color(tint, round(255 * opacity))
        self._shown = blits
        sprites.draw()


@lru_cache(maxsize=2048)
def _color(tint: str, alpha: int) -> Color:
    return Color(*Color.from_hex_string(tint).rgb, max(0, min(255, alpha)))
