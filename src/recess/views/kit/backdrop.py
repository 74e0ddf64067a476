"""A painting baked into one texture: under software rendering, every full-screen layer costs milliseconds."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from subprocess import SubprocessError

import arcade
from arcade.texture_atlas import DefaultTextureAtlas
from arcade.types import Color
from PIL import Image

from recess.views.kit.geometry import Box
from recess.views.kit.svg import Jpegs, rasterise, rasterise_aside

_LONGEST_SIDE = 4000
_WIDEST_WAITED_FOR = 1280
_SETTLING_SECONDS = 0.25


class Backdrop:
    """It is shown at once, stretched if need be. A sharp one is made in the background when the size has settled."""

    def __init__(self, baker: ThreadPoolExecutor, source: str | Jpegs) -> None:
        self._baker, self._source = baker, source
        self._sprites: arcade.SpriteList[arcade.Sprite] | None = None
        self._baking: Future[Image.Image] | None = None
        self._ordered_width = self._wanted_width = 0
        self._wanted_since = 0.0

    def draw(self, pixels: Box, tint: str) -> None:
        sprites = self._sharpest(round(pixels.width * min(1, _LONGEST_SIDE / max(pixels.width, pixels.height))))
        sprite = sprites[0]
        sprite.position, sprite.size = (pixels.x, pixels.y), (pixels.width, pixels.height)
        sprite.color = Color.from_hex_string(tint)
        sprites.draw(blend_function=(sprites.ctx.ONE, sprites.ctx.ZERO))

    def _sharpest(self, width: int) -> arcade.SpriteList[arcade.Sprite]:
        source = self._source
        if width != self._wanted_width:
            self._wanted_width, self._wanted_since = width, time.monotonic()
        if self._sprites is None:
            first = self._ordered_width = min(width, _WIDEST_WAITED_FOR)
            self._sprites = _mounted(rasterise(source, first) if isinstance(source, str) else _decoded(source, first))
        if self._baking and self._baking.done():
            with suppress(OSError, SubprocessError):  # Then the soft one stays.
                self._sprites = _mounted(self._baking.result())
            self._baking = None
        settled = time.monotonic() - self._wanted_since > _SETTLING_SECONDS
        if settled and width != self._ordered_width and not self._baking:
            self._ordered_width, bake = width, self._baker.submit
            self._baking = (
                bake(rasterise_aside, source, width) if isinstance(source, str) else bake(_decoded, source, width)
            )
        return self._sprites


def _mounted(image: Image.Image) -> arcade.SpriteList[arcade.Sprite]:
    atlas = DefaultTextureAtlas((image.width + 8, image.height + 8), auto_resize=False)
    sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
    box = arcade.hitbox.algo_bounding_box
    sprites.append(arcade.Sprite(arcade.Texture(image, hit_box_algorithm=box, hash="backdrop")))
    return sprites


def _decoded(jpegs: Jpegs, width: int) -> Image.Image:
    with Image.open(next((path for own_width, path in jpegs if own_width >= width), jpegs[-1][1])) as image:
        image.draft("RGB", (width, 1))  # Decodes at half the size, if that is enough.
        decoded: Image.Image = image.convert("RGBA")
    return decoded
