"""The controls of a replay: step, play and scrub."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CREAM, GOLD, LEAF, PANEL, WELL
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.play.screen import PlayScreen

_REST_BETWEEN_MOVES = 0.2


class ReplayControls:
    def __init__(self, screen: PlayScreen) -> None:
        self.screen = screen
        self._track = Box(0, 0, 0, 0)

    def commands(self) -> dict[str, Callable[[], None]]:
        return {
            "pass": self._toggle,
            "pause": self._toggle,
            "left": lambda: self._skip(-1),
            "right": self._step,
            "down": lambda: self._skip(-10),
            "up": lambda: self._skip(10),
        }

    def tick(self) -> None:
        screen = self.screen
        if self.screen.playthrough.running and screen.timeline.over and screen.idle > _REST_BETWEEN_MOVES:
            at = screen.session.at
            screen.redo()
            self.screen.playthrough.running = screen.session.at > at

    def paint(self, ui: Ui) -> None:
        screen, session, bar = self.screen, self.screen.session, self.screen.scrubber
        ui.canvas.panel(bar.grown(2), PANEL)
        buttons = [screen.toolbar.cell(index, 5, gap=6) for index in range(5)]
        ui.button("Back", buttons[0], screen.back, label="", icon="back")
        ui.button(
            "Step back", buttons[1], (lambda: self._skip(-1)) if session.at else None, label="", icon="undo", key="left"
        )
        ui.button(
            "Play",
            buttons[2],
            self._toggle,
            label="",
            icon="pause" if self.screen.playthrough.running else "play",
            color=LEAF,
            key="pass",
        )
        ui.button("Step on", buttons[3], self._step if session.can_redo else None, label="", icon="redo", key="right")
        ui.button(
            "Speed", buttons[4], screen.next_speed, label=f"{screen.window.settings.speed}\N{MULTIPLICATION SIGN}"
        )
        self._track = track = Box(bar.left + 20, bar.y - 20, bar.width - 140, 40)
        ui.canvas.panel(Box.around(track.x, track.y, track.width, 12), WELL, rim="none")
        knob = track.left + track.width * session.at / max(1, len(session.record))
        ui.canvas.panel(Box.around(knob, track.y, 16, 30), GOLD, corner=7)
        ui.spot("Scrub", track, self._scrub)
        ui.canvas.text(f"{session.at} / {len(session.record)}", bar.right - 62, bar.y, 18, CREAM, room=104)

    def drag(self, at: Point) -> None:
        if (track := self.screen.playthrough.grabbed) and track.grown(30).holds(*at):
            self._seek(round((at[0] - track.left) / track.width * len(self.screen.session.record)))

    def _toggle(self) -> None:
        if not self.screen.session.can_redo:
            self._seek(0)
        self.screen.playthrough.running = not self.screen.playthrough.running

    def _step(self) -> None:
        self.screen.playthrough.running = False
        self.screen.redo()

    def _skip(self, moves: int) -> None:
        self._seek(self.screen.session.at + moves)

    def _scrub(self) -> None:
        self.screen.playthrough.grabbed = self._track
        if pointer := self.screen.window.pointer:
            self.drag(pointer)

    def _seek(self, at: int) -> None:
        self.screen.playthrough.running = False
        if at != self.screen.session.at:
            self.screen.jump(lambda: self.screen.session.seek(at))
