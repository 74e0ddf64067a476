"""Screens say what they show, afresh each frame and back to front. The canvas makes that cheap and sharp."""

import math
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import lru_cache, partial
from typing import Literal

from arcade import Texture

from recess.views.kit.backdrop import Backdrop
from recess.views.kit.cached_panel import CachedPanel
from recess.views.kit.camera import BoardCamera
from recess.views.kit.fonts import fitted
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.palette import CREAM, INK, WHITE
from recess.views.kit.sprites import Blit, SpritePool
from recess.views.kit.svg import Jpegs, part
from recess.views.kit.textures import PanelStyle, Textures

Align = Literal["left", "center", "right"]
SMALLEST_TEXT = 12
_SIZES_AN_OCTAVE = 4
_LARGEST_WHOLE_PANEL = 20_000
_FEET = 56 / 128
"""How far below the centre of a figure its feet are."""


class Canvas:
    def __init__(self) -> None:
        self._textures, self._pools = Textures(), (SpritePool(), SpritePool())
        self._cached_panel = CachedPanel()
        self._backdrops = lru_cache(maxsize=3)(partial(Backdrop, ThreadPoolExecutor(max_workers=1)))
        self._panel_blits = lru_cache(maxsize=300)(self._boxed)
        self._text_blit = lru_cache(maxsize=700)(self._lettered)
        self.begin(1)

    def begin(self, pixels_a_unit: float) -> None:
        self.blits: list[Blit] = []
        self.words: list[tuple[str, Box]] = []
        """Every text of this frame and where it stands, in pixels."""
        self._backdrop: tuple[str | Jpegs, Box, str] | None = None
        self._cover: tuple[int, int, Box, str] | None = None
        self.scale, self._left, self._top = pixels_a_unit, 0.0, round(SCREEN.height * pixels_a_unit) + 0.0

    def draw(self, origin: Point) -> None:
        """`origin` is the screen's lower left corner in the window, in pixels."""
        if self._backdrop:
            self._backdrops(self._backdrop[0]).draw(*self._backdrop[1:], self._pixels(SCREEN))
        start, end, box, color = self._cover or (0, 0, SCREEN, "")
        self._pools[0].draw(self.blits[:start])
        overhang = self._cached_panel.draw(box, color, self.blits[start:end], origin) if self._cover else []
        self._pools[1].draw(overhang + self.blits[end:])

    @contextmanager
    def through(self, camera: BoardCamera, shake: Point = (0, 0)) -> Iterator[None]:
        """Inside, coordinates and sizes are those of the board."""
        outer, (x, y) = (self.scale, self._left, self._top), camera.to_screen(*shake)
        self.scale, self._left, self._top = self.scale * camera.zoom, x * self.scale, self._top - y * self.scale
        yield
        self.scale, self._left, self._top = outer

    def backdrop(self, source: str | Jpegs, box: Box = SCREEN, tint: str = WHITE) -> None:
        self._backdrop = (source, self._pixels(box), tint)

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
        texture, right, down, wide, tall = self._textures.picture(svg, _raster_width(pixels))
        across, upward = pixels * scale[0], pixels * scale[1]
        right, down = right * across, down * upward
        if angle:
            cos, sin = math.cos(math.radians(angle)), math.sin(math.radians(angle))
            right, down = right * cos - down * sin, right * sin + down * cos
        x, y = self._left + x * self.scale + right, self._top - y * self.scale - down
        self.blits.append((texture, x, y, wide * across, tall * upward, angle, tint, opacity))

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
        up, lean = size * _FEET * scale[1], math.radians(angle)
        self.picture(
            svg, x + up * math.sin(lean), feet - up * math.cos(lean), size, scale=scale, angle=angle, opacity=opacity
        )

    def fill(self, box: Box, color: str, opacity: float = 1) -> None:
        pixels = self._pixels(box)
        if box.width > 0 and box.height > 0:
            self.blits.append(
                (self._textures.white, pixels.x, pixels.y, pixels.width, pixels.height, 0, color, opacity)
            )

    def cover(self, box: Box, color: str, paint: Callable[[], None] = lambda: None) -> None:
        """The ground of a screen's controls, once a frame, and whatever `paint` puts on it that rarely changes."""
        start = len(self.blits)
        paint()
        self._cover = (start, len(self.blits), self._pixels(box), color)

    def line(self, start: Point, end: Point, width: float, color: str, opacity: float = 1) -> None:
        across, down = end[0] - start[0], end[1] - start[1]
        x, y = self._left + (start[0] + across / 2) * self.scale, self._top - (start[1] + down / 2) * self.scale
        length, angle = (math.hypot(across, down) + width) * self.scale, math.degrees(math.atan2(down, across))
        self.blits.append((self._textures.white, x, y, length, width * self.scale, angle, color, opacity))

    def panel(
        self, box: Box, fill: str, *, rim: str = INK, corner: float = 12, raised: bool = False, opacity: float = 1
    ) -> None:
        """A rounded box. With a fill of "none" it is a frame."""
        self.blits += self._panel_blits(self._pixels(box), fill, rim, corner, raised, opacity, self.scale)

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
        shown, texture, margin = self._text_blit(text, size, room, outline, self.scale)
        width, height = texture.size
        anchor = {"left": margin, "center": width // 2, "right": width - margin}[align]
        left, y = round(self._left + x * self.scale) - anchor, round(self._top - y * self.scale)
        self.blits.append((texture, left + width / 2, y, width * grow, height * grow, angle, color, opacity))
        self.words.append(
            (shown, Box.around(left + width / 2, y, width - 2 * margin, 0.7 * (height - 2 * margin) / 1.44))
        )

    def _lettered(self, text: str, size: float, room: float, outline: bool, scale: float) -> tuple[str, Texture, int]:
        text, size = fitted(text, size, room, max(SMALLEST_TEXT, size * 0.7))
        stroke = max(1, round(size * scale / 9)) if outline else 0
        return text, self._textures.text(text, round(size * scale * 2) / 2, stroke), stroke + 2

    def _pixels(self, box: Box) -> Box:
        """With y up, so its `top` is the lower edge."""
        left, low = round(self._left + box.left * self.scale), round(self._top - box.bottom * self.scale)
        right, high = round(self._left + box.right * self.scale), round(self._top - box.top * self.scale)
        return Box(left, low, right - left, high - low)

    def _boxed(
        self, box: Box, fill: str, rim: str, corner: float, raised: bool, opacity: float, scale: float
    ) -> list[Blit]:
        radius = max(2, int(min(corner * scale, box.width / 2, box.height / 2)))
        rim_width = max(1, min(radius - 1, round(3 * scale)))
        style = PanelStyle(fill, rim, radius, rim_width, min(radius // 2, round(5 * scale)) * raised)
        if min(box.width, box.height) < 4:
            return []
        if box.width * box.height < _LARGEST_WHOLE_PANEL * scale**2:
            whole = self._textures.panel(style, int(box.width), int(box.height))
            return [(whole, box.x, box.y, box.width, box.height, 0, WHITE, opacity)]
        pieces = self._textures.ninths(style)
        xs = (box.left, box.left + radius, box.right - radius, box.right)
        ys = (box.bottom, box.bottom - radius, box.top + radius, box.top)
        cells = [
            Box(xs[col], ys[row + 1], xs[col + 1] - xs[col], ys[row] - ys[row + 1])
            for row in range(3)
            for col in range(3)
        ]
        return [
            (piece, cell.x, cell.y, cell.width, cell.height, 0, WHITE, opacity)
            for index, (piece, cell) in enumerate(zip(pieces, cells, strict=True))
            if cell.width > 0 and cell.height > 0 and (index != 4 or fill != "none")
        ]


@lru_cache(maxsize=1024)
def _raster_width(pixels: float) -> int:
    """A little wider than it is shown, and from a short list, so that zooming does not rasterise at every step."""
    steps = math.ceil(math.log2(max(1, pixels)) * _SIZES_AN_OCTAVE + 0.25)
    return min(2048, round(math.pow(2, steps / _SIZES_AN_OCTAVE)))
