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
from recess.views.kit.svg import Jpegs, cropped, rasterise, rasterise_aside

_WIDEST_WAITED_FOR = 1280
_SETTLING_SECONDS = 0.25
_WHOLE = Box(0, 0, 1, 1)


class Backdrop:
    """A modest texture of the whole is shown at once. When the view has settled, and that one is too soft for it,
    a sharp one of the part in view is made in the background."""

    def __init__(self, baker: ThreadPoolExecutor, source: str | Jpegs) -> None:
        self._baker, self._source = baker, source
        self._whole: _Sheet | None = None
        self._sharp: _Sheet | None = None
        self._baking: tuple[Future[Image.Image], Box] | None = None
        self._wanted: tuple[Box, int] = (_WHOLE, 0)
        self._ordered, self._wanted_since = self._wanted, 0.0

    def draw(self, pixels: Box, tint: str, screen: Box) -> None:
        """Both boxes are in pixels with y up."""
        left, right = max(pixels.left, screen.left), min(pixels.right, screen.right)
        low, high = max(pixels.top, screen.top), min(pixels.bottom, screen.bottom)
        across, up = max(1, pixels.width), max(1, pixels.height)
        in_view = Box(
            (left - pixels.left) / across, (pixels.bottom - high) / up, (right - left) / across, (high - low) / up
        )
        if self._whole is None:
            width = round(min(across, _WIDEST_WAITED_FOR, 2 * _WIDEST_WAITED_FOR * across / up))
            image = rasterise(self._source, width) if isinstance(self._source, str) else _decoded(self._source, width)
            self._whole = _Sheet(image, _WHOLE)
        sharp_enough = self._whole.width == across
        if not sharp_enough:
            self._refine(in_view, round(right - left))
        sharp = None if sharp_enough else self._sharp
        if sharp is None or sharp.part != in_view:
            self._whole.draw(pixels, tint)
        if sharp:
            sharp.draw(pixels, tint)

    def _refine(self, part: Box, width: int) -> None:
        if self._baking and self._baking[0].done():
            with suppress(OSError, SubprocessError):  # Then the soft one stays.
                self._sharp = _Sheet(self._baking[0].result(), self._baking[1])
            self._baking = None
        if (part, width) != self._wanted:
            self._wanted, self._wanted_since = (part, width), time.monotonic()
        elif (
            self._wanted != self._ordered
            and not self._baking
            and time.monotonic() > self._wanted_since + _SETTLING_SECONDS
        ):
            self._ordered, source = self._wanted, self._source
            if isinstance(source, str):
                self._baking = self._baker.submit(rasterise_aside, cropped(source, part), width), part
            else:
                self._baking = self._baker.submit(_decoded, source, width), _WHOLE


class _Sheet:
    """A texture of a part of the painting, which is given in shares of its width and height, with y down."""

    def __init__(self, image: Image.Image, part: Box) -> None:
        self.width, self.part = image.width, part
        atlas = DefaultTextureAtlas((image.width + 8, image.height + 8), auto_resize=False)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        box = arcade.hitbox.algo_bounding_box
        self._sprites.append(arcade.Sprite(arcade.Texture(image, hit_box_algorithm=box, hash="backdrop")))

    def draw(self, whole: Box, tint: str) -> None:
        sprite, context = self._sprites[0], self._sprites.ctx
        sprite.position = (whole.left + self.part.x * whole.width, whole.bottom - self.part.y * whole.height)
        sprite.size, sprite.color = (
            (self.part.width * whole.width, self.part.height * whole.height),
            Color.from_hex_string(tint),
        )
        self._sprites.draw(blend_function=(context.ONE, context.ZERO))


def _decoded(jpegs: Jpegs, width: int) -> Image.Image:
    with Image.open(next((path for own_width, path in jpegs if own_width >= width), jpegs[-1][1])) as image:
        image.draft("RGB", (width, 1))  # Decodes at half the size, if that is enough.
        decoded: Image.Image = image.convert("RGBA")
    return decoded
