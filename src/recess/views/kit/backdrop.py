"""A painting baked into one texture: under software rendering, every full-screen layer costs milliseconds."""

import time

import arcade
from arcade.texture_atlas import DefaultTextureAtlas

from recess.views.kit.geometry import Box
from recess.views.kit.svg import rasterise

_LONGEST_SIDE = 4000
_SETTLING_SECONDS = 0.25


class Backdrop:
    def __init__(self, svg: str) -> None:
        self._svg = svg
        self._sprites: arcade.SpriteList[arcade.Sprite] | None = None
        self._baked_width = self._wanted_width = 0
        self._wanted_since = 0.0

    def draw(self, pixels: Box) -> None:
        """During a zoom or a resize the old texture is stretched; it is baked anew once the size settles."""
        width = round(pixels.width * min(1, _LONGEST_SIDE / max(pixels.width, pixels.height)))
        if width != self._wanted_width:
            self._wanted_width, self._wanted_since = width, time.monotonic()
        settled = time.monotonic() - self._wanted_since > _SETTLING_SECONDS
        if self._sprites is None or (settled and width != self._baked_width):
            self._sprites, self._baked_width = self._bake(width), width
        sprite = self._sprites[0]
        sprite.position, sprite.size = (pixels.x, pixels.y), (pixels.width, pixels.height)
        context = self._sprites.ctx
        self._sprites.draw(blend_function=(context.ONE, context.ZERO))

    def _bake(self, width: int) -> arcade.SpriteList[arcade.Sprite]:
        image = rasterise(self._svg, width)
        atlas = DefaultTextureAtlas((image.width + 8, image.height + 8), auto_resize=False)
        sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        box = arcade.hitbox.algo_bounding_box
        sprites.append(arcade.Sprite(arcade.Texture(image, hit_box_algorithm=box, hash=f"backdrop {id(image)}")))
        return sprites
