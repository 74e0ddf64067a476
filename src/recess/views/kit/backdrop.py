"""A painting baked into one texture: under software rendering, every full-screen layer costs milliseconds."""

import time
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import NamedTuple

import arcade
from arcade.texture_atlas import DefaultTextureAtlas
from arcade.types import Color
from PIL import Image

from recess.processes import BackgroundCall, ProcessFailed
from recess.views.kit.geometry import Box
from recess.views.kit.svg import Jpegs, cropped, rasterise

_WIDEST_WAITED_FOR = 1280
_SETTLING_SECONDS = 0.25
_WHOLE = Box(0, 0, 1, 1)


class _Crop(NamedTuple):
    part: Box
    pixels_wide: int


class _Job(NamedTuple):
    image: Future[Image.Image]
    part: Box


class Backdrop:
    """A modest texture of the whole is shown at once. When the view has settled, and that one is too soft for it,
    a sharp one of the part in view is made in the background."""

    def __init__(self, executor: ThreadPoolExecutor, source: str | Jpegs) -> None:
        self._executor = executor
        self._source = source
        self._whole: _Tile | None = None
        self._sharp: _Tile | None = None
        self._job: _Job | None = None
        self._wanted = _Crop(_WHOLE, 0)
        self._wanted_since = 0.0
        self._ordered = self._wanted

    def draw(self, pixels: Box, tint: str, screen: Box) -> None:
        """Both boxes are in pixels with y up."""
        left = max(pixels.left, screen.left)
        right = min(pixels.right, screen.right)
        low = max(pixels.top, screen.top)
        high = min(pixels.bottom, screen.bottom)
        across = max(1, pixels.width)
        up = max(1, pixels.height)
        if self._whole is None:
            width = round(min(across, _WIDEST_WAITED_FOR, 2 * _WIDEST_WAITED_FOR * across / up))
            self._whole = _Tile(_image_of(self._source, width), _WHOLE)
        if self._whole.width == across:
            self._whole.draw(pixels, tint)
            return
        in_view = Box(
            (left - pixels.left) / across, (pixels.bottom - high) / up, (right - left) / across, (high - low) / up
        )
        self._refine(_Crop(in_view, round(right - left)))
        if self._sharp is None or self._sharp.part != in_view:
            self._whole.draw(pixels, tint)
        if self._sharp:
            self._sharp.draw(pixels, tint)

    def _refine(self, wanted: _Crop) -> None:
        if self._job and self._job.image.done():
            with suppress(OSError, ProcessFailed):  # Then the soft one stays.
                self._sharp = _Tile(self._job.image.result(), self._job.part)
            self._job = None
        if wanted != self._wanted:
            self._wanted = wanted
            self._wanted_since = time.monotonic()
        settled = time.monotonic() > self._wanted_since + _SETTLING_SECONDS
        if settled and wanted != self._ordered and self._job is None:
            self._ordered = wanted
            self._job = self._start_job(wanted)

    def _start_job(self, crop: _Crop) -> _Job:
        if isinstance(self._source, str):
            svg = cropped(self._source, crop.part)
            # In another process: resvg holds the interpreter lock, so in a thread it would still freeze the window.
            return _Job(BackgroundCall(rasterise, svg, crop.pixels_wide).answer, crop.part)
        return _Job(self._executor.submit(_decoded, self._source, crop.pixels_wide), _WHOLE)


class _Tile:
    """A texture of a part of the painting, which is given in shares of its width and height, with y down."""

    def __init__(self, image: Image.Image, part: Box) -> None:
        self.width = image.width
        self.part = part
        texture = arcade.Texture(image, hit_box_algorithm=arcade.hitbox.algo_bounding_box, hash="backdrop")
        atlas = DefaultTextureAtlas((image.width + 8, image.height + 8), auto_resize=False, capacity=1)
        self._sprite = arcade.Sprite(texture)
        self._sprites: arcade.SpriteList[arcade.Sprite] = arcade.SpriteList(atlas=atlas)
        self._sprites.append(self._sprite)

    def draw(self, whole: Box, tint: str) -> None:
        self._sprite.position = (whole.left + self.part.x * whole.width, whole.bottom - self.part.y * whole.height)
        self._sprite.size = (self.part.width * whole.width, self.part.height * whole.height)
        self._sprite.color = Color.from_hex_string(tint)
        context = self._sprites.ctx
        self._sprites.draw(blend_function=(context.ONE, context.ZERO))


def _image_of(source: str | Jpegs, width: int) -> Image.Image:
    return rasterise(source, width) if isinstance(source, str) else _decoded(source, width)


def _decoded(jpegs: Jpegs, width: int) -> Image.Image:
    wide_enough = next((jpeg for jpeg in jpegs if jpeg.width >= width), jpegs[-1])
    with Image.open(wide_enough.path) as image:
        image.draft("RGB", (width, 1))  # Decodes at half the size, if that is enough.
        decoded: Image.Image = image.convert("RGBA")
    return decoded
