"""A frame's list of pictures, drawn in one call by sprites that are used again from frame to frame."""

from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

import arcade
from arcade.types import Color


class Blit(NamedTuple):
    """A texture by its centre, in pixels with y up."""

    texture: arcade.Texture
    x: float
    y: float
    width: float
    height: float
    angle: float
    tint: str
    opacity: float


class SpritePool:
    def __init__(self) -> None:
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(capacity=1024)
        self._shown: list[Blit] = []

    def draw(self, blits: list[Blit]) -> None:
        sprites = self._sprites
        while len(sprites) > len(blits):
            sprites.pop()
        for blit in blits[len(sprites) :]:
            sprites.append(arcade.Sprite(blit.texture))
        for sprite, blit, was in zip(sprites, blits, chain(self._shown, repeat(None)), strict=False):
            if blit == was:
                continue
            if was is None or not _looks_the_same(blit, was):  # Rare: most sprites only move and breathe.
                sprite.texture = blit.texture
                sprite.angle = blit.angle
                sprite.color = _color(blit.tint, round(255 * blit.opacity))
            sprite.position = (blit.x, blit.y)
            sprite.size = (blit.width, blit.height)
        self._shown = blits
        if blits:
            sprites.draw()


def _looks_the_same(one: Blit, other: Blit) -> bool:
    return (
        one.texture is other.texture
        and one.angle == other.angle
        and one.tint == other.tint
        and one.opacity == other.opacity
    )


@lru_cache(maxsize=2048)
def _color(tint: str, alpha: int) -> Color:
    return Color(*Color.from_hex_string(tint).rgb, max(0, min(255, alpha)))
