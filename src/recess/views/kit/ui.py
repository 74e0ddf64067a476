"""Buttons, prose and tooltips. arcade's own GUI goes soft when it is scaled up, so these draw on the canvas."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

from arcade.math import clamp

from recess.views.kit.canvas import Align, Canvas
from recess.views.kit.fonts import width_of, wrapped
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PLUM, WELL, WHITE
from recess.views.kit.sprites import Blit

T = TypeVar("T")
Press = Callable[[], object]
LINE_HEIGHT = 1.3
_TIP_WIDTH = 340


class Spot(NamedTuple):
    """Something to click, or to reach with the keys. Without a `press` it is disabled."""

    name: str
    box: Box
    press: Press | None


@dataclass
class PaintCache:
    """What some controls looked like when they were last worked out."""

    key: object = None
    blits: list[Blit] = field(default_factory=list)
    words: list[tuple[str, Box]] = field(default_factory=list)
    spots: list[Spot] = field(default_factory=list)


@dataclass
class Ui:
    """One frame's controls."""

    canvas: Canvas
    keys: Keymap
    text_scale: float
    """Prose grows by this much, and labels as far as their boxes allow."""
    pointer: Point | None = None
    focus: str | None = None
    disabled: bool = False
    """Buttons are shown as disabled."""
    spots: list[Spot] = field(default_factory=list)
    _tip: tuple[Box, str, Sequence[str]] | None = None

    def spot(self, name: str, box: Box, press: Press | None) -> bool:
        """Register a control that has been drawn, and say whether the player points at it."""
        self.spots.append(Spot(name, box, None if self.disabled else press))
        if self.focus == name:
            self.canvas.panel(box.grown(3), "none", rim=WHITE, corner=14)
        return self.points_at(name, box)

    def readable(self, name: str, box: Box) -> bool:
        """Something that only has a tip. It is a control so that the keys can reach it."""
        return self.spot(name, box, lambda: None)

    def unless_same(self, still: PaintCache, key: object, area: Box, paint: Callable[[], None]) -> None:
        """Paint the controls in an area, or repeat them if their key is the same and the player is elsewhere."""
        canvas, attended = self.canvas, self.focus or (self.pointer and area.holds(*self.pointer))
        key = None if attended else (key, self.keys, canvas.scale)
        if key and key == still.key:
            canvas.blits += still.blits
            canvas.words += still.words
            self.spots += still.spots
            return
        blits, words, spots = len(canvas.blits), len(canvas.words), len(self.spots)
        paint()
        still.key, still.blits = key, canvas.blits[blits:]
        still.words, still.spots = canvas.words[words:], self.spots[spots:]

    def points_at(self, name: str, box: Box) -> bool:
        return self.focus == name or (self.pointer is not None and box.holds(*self.pointer))

    def button(
        self,
        name: str,
        box: Box,
        press: Press | None,
        *,
        label: str | None = None,
        icon: str = "",
        color: str = PLUM,
        key: str = "",
        tip: str = "",
    ) -> None:
        """It shows its name, unless a label is given. `key` is the action whose key does the same."""
        press = None if self.disabled else press
        canvas, label, opacity = self.canvas, name if label is None else label, 1 if press else 0.4
        canvas.panel(box, color if press else WELL, raised=press is not None)
        if press and self.points_at(name, box):
            canvas.panel(box, WHITE, rim="none", opacity=0.16)
        caption = self.keys.label(key) if key and label and box.height >= 54 else ""
        size, y = (
            min(26, box.height * (0.4 if caption else 0.44)) * self.text_scale**0.5,
            box.y - (10 if caption else 2),
        )
        icon_room = min(box.height * 0.66, box.width * 0.7, 36) if icon else 0
        gap = 6 if icon and label else 0
        room = box.width - 20 - icon_room - gap
        left = box.x - (min(room, width_of(label, size)) + icon_room + gap) / 2
        if icon:
            canvas.icon(icon, left + icon_room / 2, y, icon_room, opacity=opacity)
        canvas.text(
            label, left + icon_room + gap, y, size, WHITE, align="left", room=room, outline=True, opacity=opacity
        )
        canvas.text(caption, box.x, box.bottom - 16, 13, MUTED if color == PLUM or not press else INK, room=box.width)
        if self.spot(name, box, press) and (tip or not label):
            self.tip(box, f"{name} ({self.keys.label(key)})" if key else name, [tip] if tip else [])

    def stepper(self, name: str, box: Box, value: str, less: Press | None, more: Press | None) -> None:
        """A row with a value between two arrows."""
        self.canvas.panel(box, WELL, rim="none")
        self.canvas.text(name, box.left + 18, box.y, 21 * self.text_scale, align="left", room=box.width - 350)
        self.canvas.text(value, box.right - 160, box.y, 21 * self.text_scale, GOLD, room=190)
        for word, icon, x, press in (("less", "back", box.right - 290, less), ("more", "next", box.right - 30, more)):
            self._arrow(f"{name}: {word}", Box.around(x, box.y, 48, box.height - 10), icon, press)

    def pager(self, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
        if pages > 1:
            self.canvas.text(f"{page + 1} / {pages}", box.x, box.y, 18, room=box.width - 110, outline=True)
            self._arrow("Previous page", box._replace(width=52), "back", lambda: turn(-1))
            self._arrow("Next page", box._replace(left=box.right - 52, width=52), "next", lambda: turn(1))

    def lines(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return wrapped(text, size * self.text_scale, room)

    def height_of(self, text: str, size: float, room: float) -> float:
        return len(self.lines(text, size, room)) * size * self.text_scale * LINE_HEIGHT

    def prose(self, text: str, box: Box, size: float, color: str = CREAM, align: Align = "left") -> float:
        """Wrapped text from the top of a box, made smaller and then cut short to stay in it. Returns where it ends."""
        size *= self.text_scale
        while size > 13 and len(wrapped(text, size, box.width)) * size * LINE_HEIGHT > box.height + 1:
            size -= 1
        lines, step = wrapped(text, size, box.width), size * LINE_HEIGHT
        shown = list(lines[: max(0, int((box.height + 1) / step))])
        if shown and len(shown) < len(lines):
            shown[-1] += "..."
        x = {"left": box.left, "center": box.x, "right": box.right}[align]
        for index, line in enumerate(shown):
            self.canvas.text(line, x, box.top + (index + 0.5) * step, size, color, align=align, room=box.width + 4)
        return box.top + len(shown) * step

    def tip(self, beside: Box, title: str, sentences: Sequence[str] = ()) -> None:
        """Drawn last, over everything else."""
        self._tip = (beside, title, sentences)

    def finish(self) -> None:
        if self._tip is None:
            return
        beside, title, sentences = self._tip
        size, room = 15 * self.text_scale, _TIP_WIDTH * self.text_scale
        lines = [line for sentence in sentences for line in self.lines(sentence, 15, room)][:14]
        width = min(room, max([width_of(title[:80], size + 3), *(width_of(line, size) for line in lines)])) + 26
        height = (len(lines) + 1) * size * LINE_HEIGHT + 20
        top = beside.bottom + 6 if beside.bottom + height + 10 < SCREEN.height else max(4, beside.top - height - 6)
        box = Box(clamp(beside.x - width / 2, 4, SCREEN.width - width - 4), top, width, height)
        self.canvas.panel(box, CREAM)
        self.canvas.text(title, box.left + 13, top + 9 + size * 0.7, size + 3, INK, align="left", room=room)
        for index, line in enumerate(lines, 1):
            self.canvas.text(
                line, box.left + 13, top + 11 + (index + 0.5) * size * LINE_HEIGHT, size, PLUM, align="left"
            )

    def _arrow(self, name: str, box: Box, icon: str, press: Press | None) -> None:
        tip, self._tip = self._tip, None
        self.button(name, box, press, label="", icon=icon)
        self._tip = tip


def page_of(items: Sequence[T], page: int, per_page: int) -> tuple[Sequence[T], int, int]:
    """A page's items, its number once that has wrapped round, and how many pages there are."""
    pages = max(1, math.ceil(len(items) / per_page))
    return items[page % pages * per_page :][:per_page], page % pages, pages
