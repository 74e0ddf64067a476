"""A frame's list of pictures, drawn in one call by sprites that are used again from frame to frame."""

from functools import lru_cache
from itertools import chain, repeat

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
        for blit in blits[len(sprites) :]:
            sprites.append(arcade.Sprite(blit[0]))
        for sprite, blit, was in zip(sprites, blits, chain(shown, repeat(())), strict=False):
            if blit != was:
                if blit[:1] != was[:1] or blit[5:] != was[5:]:  # Rare: most sprites only move and breathe.
                    sprite.texture, sprite.angle, sprite.color = blit[0], blit[5], _color(blit[6], round(255 * blit[7]))
                sprite.position, sprite.size = blit[1:3], blit[3:5]
        self._shown = blits
        if blits:
            sprites.draw()


@lru_cache(maxsize=2048)
def _color(tint: str, alpha: int) -> Color:
    return Color(*Color.from_hex_string(tint).rgb, max(0, min(255, alpha)))
