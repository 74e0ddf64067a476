"""Buttons, prose and tooltips. arcade's own GUI goes soft when it is scaled up, so these draw on the canvas."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import NamedTuple

from recess.views.kit.canvas import Align, Canvas, ShownText
from recess.views.kit.fonts import LINE_HEIGHT, width_of, wrapped
from recess.views.kit.geometry import Box, Point
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import CREAM, GOLD, INK, MUTED, PLUM, WELL, WHITE
from recess.views.kit.sprites import Blit
from recess.views.kit.tooltip import Clearing, Tooltip, paint_tooltip

Press = Callable[[], object]
_SMALLEST_PROSE = 13


class Spot(NamedTuple):
    """Something to click, or to reach with the keys. Without a `press` it is disabled."""

    name: str
    box: Box
    press: Press | None

    @property
    def is_only_read(self) -> bool:
        return self.press is _do_nothing


def _do_nothing() -> None:
    """The press of something that only has a tip."""


@dataclass
class PaintCache:
    """What some controls looked like when they were last worked out."""

    key: object = None
    blits: list[Blit] = field(default_factory=list)
    words: list[ShownText] = field(default_factory=list)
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
    """No control can be pressed."""
    spots: list[Spot] = field(default_factory=list)
    _tooltip: Tooltip | None = None
    _clearing: Clearing | None = None

    def spot(self, name: str, box: Box, press: Press | None) -> bool:
        """Register a control that has been drawn, and say whether the player points at it."""
        self.spots.append(Spot(name, box, None if self.disabled else press))
        if self.focus == name:
            self.canvas.panel(box.grown(3), "none", rim=WHITE, corner=14)
        return self.points_at(name, box)

    def readable(self, name: str, box: Box) -> bool:
        """Something that only has a tip. It is a control so that the keys can reach it."""
        return self.spot(name, box, _do_nothing)

    def hovers(self, box: Box) -> bool:
        return self.pointer is not None and box.holds(*self.pointer)

    def points_at(self, name: str, box: Box) -> bool:
        """With the mouse or with the keys."""
        return self.focus == name or self.hovers(box)

    def cached(self, cache: PaintCache, key: object, area: Box, paint: Callable[[], None]) -> None:
        """Paint the controls in an area, or repeat them if their key is the same and the player is elsewhere."""
        canvas = self.canvas
        if self.focus or self.hovers(area):
            cache.key = None
            paint()
            return
        key = (key, self.keys, canvas.scale, self.text_scale)
        if key == cache.key:
            canvas.blits += cache.blits
            canvas.words += cache.words
            self.spots += cache.spots
            return
        first_blit = len(canvas.blits)
        first_word = len(canvas.words)
        first_spot = len(self.spots)
        paint()
        cache.key = key
        cache.blits = canvas.blits[first_blit:]
        cache.words = canvas.words[first_word:]
        cache.spots = self.spots[first_spot:]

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
        enabled = press is not None and not self.disabled
        if label is None:
            label = name
        if not enabled:
            color = WELL
        self.canvas.panel(box, color, raised=enabled)
        if enabled and self.points_at(name, box):
            self.canvas.panel(box, WHITE, rim="none", opacity=0.16)

        opacity = 1 if enabled else 0.4
        if key and label and box.height >= 54:
            self._paint_label(box, label, icon, box.y - 10, box.height * 0.4, opacity)
            key_color = MUTED if color in (PLUM, WELL) else INK
            self.label(self.keys.label(key), box.x, box.bottom - 16, 13, key_color, room=box.width - 8)
        else:
            self._paint_label(box, label, icon, box.y - 2, box.height * 0.44, opacity)

        if self.spot(name, box, press) and (tip or not label):
            title = f"{name} ({self.keys.label(key)})" if key else name
            self.tip(box, title, [tip] if tip else [])

    def stepper(self, name: str, box: Box, value: str, less: Press | None, more: Press | None) -> None:
        """A row with a value between two arrows."""
        self.canvas.panel(box, WELL, rim="none")
        self.label(name, box.left + 18, box.y, 21, align="left", room=box.width - 350)
        self.label(value, box.right - 160, box.y, 21, GOLD, room=190)
        self._arrow(f"{name}: less", Box.around(box.right - 290, box.y, 48, box.height - 10), "back", less)
        self._arrow(f"{name}: more", Box.around(box.right - 30, box.y, 48, box.height - 10), "next", more)

    def pager(self, box: Box, page: int, pages: int, turn: Callable[[int], object]) -> None:
        if pages > 1:
            self.canvas.text(f"{page + 1} / {pages}", box.x, box.y, 18, room=box.width - 110, outline=True)
            self._arrow("Previous page", box._replace(width=52), "back", lambda: turn(-1))
            self._arrow("Next page", box._replace(left=box.right - 52, width=52), "next", lambda: turn(1))

    def label(
        self, text: str, x: float, y: float, size: float, color: str = CREAM, *, align: Align = "center", room: float
    ) -> None:
        """One line, which follows the text size as far as its room allows."""
        self.canvas.text(text, x, y, _grown(text, size, self.text_scale, room), color, align=align, room=room)

    def lines(self, text: str, size: float, room: float) -> tuple[str, ...]:
        return wrapped(text, size * self.text_scale, room)

    def height_of(self, text: str, size: float, room: float) -> float:
        return len(self.lines(text, size, room)) * size * self.text_scale * LINE_HEIGHT

    def prose(self, text: str, box: Box, size: float, color: str = CREAM, align: Align = "left") -> float:
        """Wrapped text from the top of a box, made smaller and then cut short to stay in it. Returns where it ends."""
        size *= self.text_scale
        while size > _SMALLEST_PROSE and len(wrapped(text, size, box.width)) * size * LINE_HEIGHT > box.height + 1:
            size -= 1
        lines = wrapped(text, size, box.width)
        step = size * LINE_HEIGHT
        most_lines = max(0, int((box.height + 1) / step))
        shown = list(lines[:most_lines])
        if shown and len(shown) < len(lines):
            shown[-1] += "..."
        x = {"left": box.left, "center": box.x, "right": box.right}[align]
        for index, line in enumerate(shown):
            self.canvas.text(line, x, box.top + (index + 0.5) * step, size, color, align=align, room=box.width + 4)
        return box.top + len(shown) * step

    def abridged_prose(self, text: str, box: Box, size: float, ending: str) -> bool:
        """As many whole sentences as the box can hold. If that is not all, `ending` says where the others are.

        Returns whether the box was too small to show it all at this size.
        """
        is_cramped = self.height_of(text, size, box.width) > box.height + 1
        sentences = text.split(". ")
        most_lines = int((box.height + 1) / (_SMALLEST_PROSE * LINE_HEIGHT))
        while len(sentences) > 1 and len(wrapped(text, _SMALLEST_PROSE, box.width)) > most_lines:
            sentences.pop()
            text = ". ".join([*sentences, ending])
        self.prose(text, box, size)
        return is_cramped

    def centred_prose(self, text: str, box: Box, size: float, color: str = CREAM, align: Align = "left") -> None:
        """Halfway down a box, and not from its top."""
        height = min(box.height, self.height_of(text, size, box.width))
        self.prose(text, box._replace(top=box.y - height / 2, height=height), size, color, align)

    def tip(self, beside: Box, title: str, sentences: Sequence[str]) -> None:
        """Drawn last, over everything else."""
        self._tooltip = Tooltip(beside, title, sentences, self._clearing)

    @contextmanager
    def tips_in(self, clearing: Clearing) -> Iterator[None]:
        """A tip that is offered inside goes there, and not beside what it is about."""
        self._clearing = clearing
        yield
        self._clearing = None

    def finish(self) -> None:
        if self._tooltip:
            paint_tooltip(self.canvas, self._tooltip, self.text_scale)

    def _paint_label(self, box: Box, label: str, icon: str, y: float, size: float, opacity: float) -> None:
        """A button's icon and words, centred together."""
        icon_size = min(box.height * 0.66, box.width * 0.7, 36) if icon else 0
        gap = 6 if icon and label else 0
        room = box.width - 20 - icon_size - gap
        size = _grown(label, min(26, size), self.text_scale**0.5, room)
        left = box.x - (min(room, width_of(label, size)) + icon_size + gap) / 2
        if icon:
            self.canvas.icon(icon, left + icon_size / 2, y, icon_size, opacity=opacity)
        x = left + icon_size + gap
        self.canvas.text(label, x, y, size, WHITE, align="left", room=room, outline=True, opacity=opacity)

    def _arrow(self, name: str, box: Box, icon: str, press: Press | None) -> None:
        """A button that needs no tip, though it has no label."""
        tooltip = self._tooltip
        self.button(name, box, press, label="", icon=icon)
        self._tooltip = tooltip


def _grown(text: str, size: float, factor: float, room: float) -> float:
    """Never past its room, so that a larger text size cuts nothing short that the normal one shows whole."""
    fitting = room / max(1, width_of(text, 1))
    return max(size, min(size * factor, fitting))
