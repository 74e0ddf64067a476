"""The end of a game: confetti, or the light left on what went wrong."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from arcade.easing import ease_out_back
from arcade.math import clamp

from recess.content.definitions.base import Level
from recess.saves.progress import Stars, stars_of
from recess.views.kit import palette
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import confetti, star
from recess.views.kit.geometry import Box, Point
from recess.views.kit.svg import document
from recess.views.kit.ui import Ui
from recess.views.play.dialogs import BlockingDialog
from recess.views.shell.dialog import Choice, paint_choices

if TYPE_CHECKING:
    from recess.views.play.screen import PlayScreen

_ENTRANCE_SECONDS = 0.6
_MOST_EXHIBITS = 12
_SPOTLIGHT = document(
    Box(0, 0, 2, 2),
    f'<radialGradient id="g"><stop offset=".55" stop-color="{palette.NIGHT}" stop-opacity="0"/>'
    f'<stop offset=".95" stop-color="{palette.NIGHT}"/></radialGradient><rect width="2" height="2" fill="url(#g)"/>',
)


@dataclass(frozen=True)
class Verdict:
    title: str
    story: str
    emblem: str
    """A picture."""
    cause: Point | None = None
    """The point of the board to leave in the light."""
    evidence: Sequence[Point] = ()
    """Other points that it speaks of, and had better not cover."""
    exhibits: list[tuple[str, str, int]] = field(default_factory=list)
    """A picture, a name and a value for each."""


def star_names(level: Level) -> tuple[str, str, str]:
    return "Win", level.challenge_text() or "Win in any way", "No undo, no hint"


class Result(BlockingDialog):
    def __init__(self, play: PlayScreen) -> None:
        super().__init__(play, "Retry")
        window, game = play.window, play.session.game
        in_campaign = not game.overrides and window.content.campaign_of(game.level)
        self._stars = stars_of(play.session) if in_campaign else None
        self._sequel = (
            getattr(window.screens[window.screens.index(play) - 1], "sequel", lambda _: None)(game.level)
            if game.outcome == "won"
            else None
        )
        self.focus = "Next level" if self._sequel else "Retry"
        self.verdict, self.won = play.verdict(), play.game.outcome == "won"
        if self.verdict.cause:
            play.camera.reveal(*self.verdict.cause)
        self.window.speaker.play(self._fanfare())

    def tick(self, seconds: float) -> None:
        self.play.timeline.advance(seconds)

    def paint(self, ui: Ui) -> None:
        canvas, verdict, reduced_motion = ui.canvas, self.verdict, self.window.settings.reduced_motion
        area, arrived = self.play.camera.area, min(1.0, self.age / _ENTRANCE_SECONDS)
        cause = self.play.camera.to_screen(*verdict.cause) if verdict.cause else None
        _dim(canvas, area, cause, arrived * (0.25 if self.won or verdict.evidence else 0.55))
        if self.won and not reduced_motion:
            confetti(canvas, self.age)
        story_height = min(110, ui.height_of(verdict.story, 19, 660))
        exhibits_height = 32 * math.ceil(len(verdict.exhibits[:_MOST_EXHIBITS]) / 2)
        height = 168 + max(50, story_height + 34 * self._shows_stars) + exhibits_height
        top = area.y - height / 2 if verdict.exhibits else area.top + 4
        if cause:
            ys = [cause[1], *(self.play.camera.to_screen(*point)[1] for point in verdict.evidence)]
            top = area.top + 12 if max(ys) + min(ys) > 2 * area.y else area.bottom - height - 12
        slide = 0 if reduced_motion else (1 - ease_out_back(arrived)) * (-200 if self.won else 120)
        box = Box(area.x - 430, top + slide, 860, height)
        canvas.panel(box, palette.PANEL, rim=palette.GOLD if self.won else palette.INK, corner=20)
        canvas.picture(verdict.emblem, box.left + 88, box.top + 74, 124)
        color = palette.GOLD if self.won or verdict.exhibits else palette.CORAL
        canvas.text(verdict.title, box.left + 170, box.top + 44, 36, color, align="left", room=660, outline=True)
        below = ui.prose(verdict.story, Box(box.left + 170, box.top + 74, 660, story_height), 19)
        for index, (picture, name, value) in enumerate(verdict.exhibits[:_MOST_EXHIBITS]):
            x, y = box.left + 184 + index % 2 * 336, below + 24 + index // 2 * 32
            canvas.picture(picture, x, y, 30)
            canvas.text(str(value or ""), x + 32, y, 16, palette.GOLD, room=28)
            canvas.text(name, x + 50, y, 16, palette.MUTED, align="left", room=266)
        if self._stars and self._shows_stars:
            self._paint_stars(ui, self._stars, Box(box.left + 170, box.bottom - 128, 666, 46))
        paint_choices(ui, Box(box.left + 24, box.bottom - 72, box.width - 48, 52), self._choices())

    @property
    def _shows_stars(self) -> bool:
        return self.won and self._stars is not None

    def _paint_stars(self, ui: Ui, stars: Stars, row: Box) -> None:
        """They pop in one by one."""
        if not stars.won:
            ui.canvas.text("A bot played, so there are no stars.", row.left, row.y, 17, palette.MUTED, align="left")
            return
        boxes = (
            row._replace(width=100),
            row._replace(left=row.left + 100, width=330),
            row._replace(left=row.left + 430, width=236),
        )
        for index, (box, name, earned) in enumerate(
            zip(boxes, star_names(self.play.game.definition), stars, strict=True)
        ):
            popped = 1 if self.window.settings.reduced_motion else clamp((self.age - 0.5 - 0.25 * index) / 0.3, 0, 1)
            star(ui.canvas, box.left + 20, box.y, 42, earned=earned, grow=ease_out_back(popped))
            color = palette.CREAM if earned else palette.MUTED
            ui.canvas.text(name, box.left + 46, box.y + 2, 16, color, align="left", room=box.width - 54)

    def _fanfare(self) -> str:
        return "win" if self.won else "lose"

    def _go_on(self) -> None:
        self.back()
        if self._sequel:
            self._sequel()

    def _choices(self) -> list[Choice]:
        play = self.play
        new_game = (
            [Choice("New game", lambda: play.restart(new_luck=True), "star")]
            if play.has_luck and self._stars is None
            else []
        )
        rest = [Choice("Undo", self.undo, "undo"), Choice("Replay", play.replay, "play")] if play.session.at else []
        onward = [Choice("Next level", self._go_on, "next")] if self._sequel else []
        return [*onward, Choice("Retry", play.restart, "restart"), *new_game, *rest, Choice("Back", self.back, "back")]


def _dim(canvas: Canvas, area: Box, light: Point | None, opacity: float) -> None:
    """The board only: what is beside it is worth reading now."""
    hole = Box(area.left, area.top, 0, 0)
    if light:
        x, y = clamp(light[0], area.left, area.right - 130), clamp(light[1], area.top + 130, area.bottom)
        hole = Box.around(round(x), round(y), 260, 260)
        canvas.picture(_SPOTLIGHT, hole.x, hole.y, hole.width, opacity=opacity)
    for box in (
        area._replace(height=hole.top - area.top),
        area._replace(top=hole.bottom, height=area.bottom - hole.bottom),
        hole._replace(left=area.left, width=hole.left - area.left),
        hole._replace(left=hole.right, width=area.right - hole.right),
    ):
        canvas.fill(box, palette.NIGHT, opacity)
