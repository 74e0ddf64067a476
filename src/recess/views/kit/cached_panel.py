"""The ground of a screen's controls, with those that rarely change. Copying it costs far less than drawing it."""

from typing import Any

import arcade
from arcade.types import Color
from pyglet import gl

from recess.views.kit.geometry import Box, Point
from recess.views.kit.sprites import Blit, SpritePool


class CachedPanel:
    def __init__(self) -> None:
        self._pool = SpritePool()
        self._copy: arcade.gl.Framebuffer | None = None
        self._drawn: object = None
        self._is_copied = False
        self._overhang: list[Blit] = []

    def draw(self, box: Box, color: str, blits: list[Blit], origin: Point) -> list[Blit]:
        """All in pixels with y up; `origin` is the screen's corner in the window. Returns what hangs over the edge."""
        window = arcade.get_window()
        left, low = round(origin[0] + box.left), round(origin[1] + box.top)
        width = round(box.width)
        height = round(box.height)
        on_screen = (left, low, left + width, low + height)
        in_copy = (0, 0, width, height)
        unchanged = self._drawn == (on_screen, color, blits)
        if unchanged and self._is_copied:
            _copy(self._copy, in_copy, window.ctx.screen, on_screen)
            return self._overhang

        ratio = window.get_pixel_ratio()
        viewport = (round(left / ratio), round(low / ratio), round(width / ratio), round(height / ratio))
        window.clear(Color.from_hex_string(color), viewport=viewport)
        self._overhang = [blit for blit in blits if blit.y - abs(blit.height) / 2 < box.top]
        self._pool.draw([blit for blit in blits if blit not in self._overhang])
        self._drawn = (on_screen, color, blits)

        # Only the second time: in the first frame after a resize, the window's framebuffer may lag behind.
        self._is_copied = unchanged and bool(blits)
        if self._is_copied:
            if self._copy is None or self._copy.size != (width, height):
                self._copy = window.ctx.framebuffer(color_attachments=[window.ctx.texture((width, height))])
            _copy(window.ctx.screen, on_screen, self._copy, in_copy)
        return self._overhang


def _copy(source: Any, part: tuple[int, ...], target: Any, onto: tuple[int, ...]) -> None:
    """Between framebuffers, which arcade can copy only whole. The scissor would clip it to the letterbox."""
    gl.glDisable(gl.GL_SCISSOR_TEST)
    gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, source.glo)
    gl.glBindFramebuffer(gl.GL_DRAW_FRAMEBUFFER, target.glo)
    gl.glBlitFramebuffer(*(*part, *onto, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST))
    gl.glBindFramebuffer(gl.GL_FRAMEBUFFER, 0)
    gl.glEnable(gl.GL_SCISSOR_TEST)
