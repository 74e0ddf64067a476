"""A backdrop, built up from shapes and shipped parts."""

import re
from functools import lru_cache

from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import INK, NIGHT
from recess.views.kit.svg import document, embedded, markup_of_part, part


class Painting:
    def __init__(self, view: Box) -> None:
        self.view = view
        self._parts: dict[str, str] = {}
        self._shapes: list[str] = []

    def add(self, markup: str) -> None:
        self._shapes.append(markup)

    def path(
        self, outline: str, fill: str = "none", stroke: str = "none", width: float = 0, opacity: float = 1
    ) -> None:
        paint = f'fill="{fill}" stroke="{stroke}" stroke-width="{width}"'
        self.add(f'<path d="{outline}" {paint} fill-opacity="{opacity}" stroke-opacity="{opacity}"/>')

    def stroke(self, outline: str, color: str, width: float, *, inked: float = 0, opacity: float = 1) -> None:
        """A line, with an outline of ink if asked."""
        if inked:
            self.path(outline, stroke=INK, width=width + 2 * inked)
        self.path(outline, stroke=color, width=width, opacity=opacity)

    def rect(self, box: Box, fill: str) -> None:
        self.path(f"M{box.left} {box.top}h{box.width}v{box.height}h{-box.width}z", fill)

    def ellipse(self, x: float, y: float, across: float, down: float, fill: str, opacity: float = 1) -> None:
        self.add(f'<ellipse cx="{x}" cy="{y}" rx="{across}" ry="{down}" fill="{fill}" fill-opacity="{opacity}"/>')

    def place(self, name: str, x: float, y: float, width: float, *, angle: float = 0, opacity: float = 1) -> None:
        """A shipped part, by its centre."""
        own_width, own_height = map(float, re.findall(r'viewBox="0 0 (\S+) (\S+)"', part(name))[0])
        id = self._parts.setdefault(name, f"part{len(self._parts)}")
        centred = f"translate({-own_width / 2} {-own_height / 2})"
        move = f"translate({x} {y}) rotate({angle}) scale({width / own_width}) {centred}"
        self.add(f'<use href="#{id}" transform="{move}" opacity="{opacity}"/>')

    def cover(self, jpeg: bytes) -> None:
        """All of it, with a picture that keeps its proportions and loses its edges."""
        self.add(embedded(jpeg, "jpeg", self.view, "xMidYMid slice"))

    def vignette(self) -> None:
        self.add(
            '<radialGradient id="vignette" r=".75"><stop offset=".6" stop-color="#1c0f18" stop-opacity="0"/>'
            '<stop offset="1" stop-color="#1c0f18" stop-opacity=".45"/></radialGradient>'
        )
        self.rect(self.view, "url(#vignette)")

    def svg(self) -> str:
        parts = "".join(f'<g id="{id}">{markup_of_part(name)}</g>' for name, id in self._parts.items())
        return document(self.view, f"<defs>{parts}</defs>{''.join(self._shapes)}")


@lru_cache(maxsize=2)
def screen_filled_with(jpeg: bytes) -> str:
    """Darker toward the bottom, where the title screen has small print."""
    painting = Painting(SCREEN)
    painting.cover(jpeg)
    painting.add(
        f'<linearGradient id="shade" x2="0" y2="1"><stop offset=".6" stop-color="{NIGHT}" stop-opacity="0"/>'
        f'<stop offset=".82" stop-color="{NIGHT}" stop-opacity=".75"/></linearGradient>'
    )
    painting.rect(SCREEN, "url(#shade)")
    return painting.svg()
