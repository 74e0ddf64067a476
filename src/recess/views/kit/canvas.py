"""Screens say what they show, afresh each frame and back to front. The canvas makes that cheap and sharp."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Literal, NamedTuple

from recess.views.kit.backdrop import Backdrop
from recess.views.kit.cached_panel import CachedPanel
from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.palette import CREAM, INK, WHITE
from recess.views.kit.panels import Panels
from recess.views.kit.sprites import Blit, SpritePool
from recess.views.kit.svg import Jpegs, part
from recess.views.kit.textures import Textures, raster_width

Align = Literal["left", "center", "right"]
FEET = 56 / 128
"""How far below the centre of a figure its feet are, as a share of its size."""


class ShownText(NamedTuple):
    text: str
    box: Box
    """In pixels."""


class _PlacedBackdrop(NamedTuple):
    source: str | Jpegs
    box: Box
    tint: str


class _ControlPanel(NamedTuple):
    box: Box
    color: str
    first_blit: int
    end_blit: int


class Canvas:
    def __init__(self) -> None:
        self._textures = Textures()
        self._panels = Panels()
        self._backdrops = lru_cache(maxsize=3)(partial(Backdrop, ThreadPoolExecutor(max_workers=1)))
        self._sprites_behind = SpritePool()
        self._cached_panel = CachedPanel()
        self._sprites_in_front = SpritePool()
        self.begin(1)

    def begin(self, pixels_a_unit: float) -> None:
        self.blits: list[Blit] = []
        self.words: list[ShownText] = []
        self.scale = pixels_a_unit
        self._left = 0.0
        self._top = float(round(SCREEN.height * pixels_a_unit))
        self._backdrop: _PlacedBackdrop | None = None
        self._control_panel: _ControlPanel | None = None

    def draw(self, origin: Point) -> None:
        """`origin` is the screen's lower left corner in the window, in pixels."""
        if backdrop := self._backdrop:
            self._backdrops(backdrop.source).draw(backdrop.box, backdrop.tint, self._pixels(SCREEN))
        if panel := self._control_panel:
            self._sprites_behind.draw(self.blits[: panel.first_blit])
            on_panel = self.blits[panel.first_blit : panel.end_blit]
            overhang = self._cached_panel.draw(panel.box, panel.color, on_panel, origin)
            self._sprites_in_front.draw(overhang + self.blits[panel.end_blit :])
        else:
            self._sprites_behind.draw([])  # So that it lets go of its textures.
            self._sprites_in_front.draw(self.blits)

    @contextmanager
    def through(self, camera: BoardCamera, shake: Point = (0, 0)) -> Iterator[None]:
        """Inside, coordinates and sizes are those of the board."""
        outer = (self.scale, self._left, self._top)
        x, y = camera.to_screen(*shake)
        self._left = x * self.scale
        self._top -= y * self.scale
        self.scale *= camera.zoom
        yield
        self.scale, self._left, self._top = outer

    def backdrop(self, source: str | Jpegs, box: Box = SCREEN, tint: str = WHITE) -> None:
        self._backdrop = _PlacedBackdrop(source, self._pixels(box), tint)

    def picture(
        self,
        svg: str,
        x: float,
        y: float,
        width: float,
        *,
        scale: Point = (1, 1),
        angle: float = 0,
        tint: str = WHITE,
        opacity: float = 1,
    ) -> None:
        """By its centre. Animate `scale` and not `width`: each width is rasterised. A negative scale mirrors."""
        pixels = width * self.scale
        crop = self._textures.picture(svg, raster_width(pixels))
        across = pixels * scale[0]
        upward = pixels * scale[1]
        right, down = crop.right * across, crop.down * upward
        if angle:
            cos = math.cos(math.radians(angle))
            sin = math.sin(math.radians(angle))
            right, down = right * cos - down * sin, right * sin + down * cos
        x, y = self._left + x * self.scale + right, self._top - y * self.scale - down
        self.blits.append(Blit(crop.texture, x, y, crop.width * across, crop.height * upward, angle, tint, opacity))

    def icon(self, name: str, x: float, y: float, size: float, *, opacity: float = 1, grow: float = 1) -> None:
        self.picture(part(f"icons/{name}"), x, y, size, scale=(grow, grow), opacity=opacity)

    def figure(
        self,
        svg: str,
        x: float,
        feet: float,
        size: float,
        *,
        scale: Point = (1, 1),
        angle: float = 0,
        opacity: float = 1,
    ) -> None:
        """A picture that stands on a spot, and squashes and leans from there."""
        up = size * FEET * scale[1]
        lean = math.radians(angle)
        x, y = x + up * math.sin(lean), feet - up * math.cos(lean)
        self.picture(svg, x, y, size, scale=scale, angle=angle, opacity=opacity)

    def fill(self, box: Box, color: str, opacity: float = 1) -> None:
        if box.width > 0 and box.height > 0:
            box = self._pixels(box)
            self.blits.append(Blit(self._textures.white, box.x, box.y, box.width, box.height, 0, color, opacity))

    def control_panel(self, box: Box, color: str, paint: Callable[[], None] = lambda: None) -> None:
        """The ground of a screen's controls, once a frame, and whatever `paint` puts on it that rarely changes."""
        first_blit = len(self.blits)
        paint()
        self._control_panel = _ControlPanel(self._pixels(box), color, first_blit, len(self.blits))

    def line(self, start: Point, end: Point, width: float, color: str, opacity: float = 1) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        x = self._left + (start[0] + across / 2) * self.scale
        y = self._top - (start[1] + down / 2) * self.scale
        length = (math.hypot(across, down) + width) * self.scale
        angle = math.degrees(math.atan2(down, across))
        self.blits.append(Blit(self._textures.white, x, y, length, width * self.scale, angle, color, opacity))

    def panel(
        self, box: Box, fill: str, *, rim: str = INK, corner: float = 12, raised: bool = False, opacity: float = 1
    ) -> None:
        """A rounded box. With a fill of "none" it is a frame."""
        self.blits += self._panels.blits(self._pixels(box), fill, rim, corner, raised, opacity, self.scale)

    def text(
        self,
        text: str,
        x: float,
        y: float,
        size: float,
        color: str = CREAM,
        *,
        align: Align = "center",
        room: float = SCREEN.width,
        outline: bool = False,
        opacity: float = 1,
        grow: float = 1,
        angle: float = 0,
    ) -> None:
        """One line, centred on `y`, which shrinks and is then cut short to stay within `room`."""
        if not text:
            return
        shown, texture, margin = self._textures.text_line(text, size, room, outline, self.scale)
        width, height = texture.size
        anchor = {"left": margin, "center": width // 2, "right": width - margin}[align]
        x = round(self._left + x * self.scale) - anchor + width / 2
        y = round(self._top - y * self.scale)
        self.blits.append(Blit(texture, x, y, width * grow, height * grow, angle, color, opacity))
        capitals_height = 0.7 * (height - 2 * margin) / 1.44
        self.words.append(ShownText(shown, Box.around(x, y, width - 2 * margin, capitals_height)))

    def _pixels(self, box: Box) -> Box:
        """With y up, so its `top` is the lower edge."""
        left, low = round(self._left + box.left * self.scale), round(self._top - box.bottom * self.scale)
        right, high = round(self._left + box.right * self.scale), round(self._top - box.top * self.scale)
        return Box(left, low, right - left, high - low)
