"""The controls of a replay: step, play and scrub."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from recess.saves.session import Session
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import CREAM, GOLD, LEAF, PANEL, WELL
from recess.views.kit.ui import Press, Ui
from recess.views.play.toolbar import Toolbar

REST_BETWEEN_MOVES = 0.2


@dataclass
class Playback:
    """What a replay keeps when its screen changes, as it does between the stages of a week."""

    running: bool = True
    grabbed: Box | None = None
    """The slider's track where it was last pressed, which a drag keeps to."""


class ReplayControls:
    def __init__(self, session: Session, playback: Playback, redo: Press, seek: Callable[[int], None]) -> None:
        self._session = session
        self._playback = playback
        self._redo = redo
        self._seek = seek

    def commands(self) -> dict[str, Press]:
        return {
            "pass": self._toggle,
            "pause": self._toggle,
            "left": partial(self._skip, -1),
            "undo": partial(self._skip, -1),
            "right": self._step,
            "down": partial(self._skip, -10),
            "up": partial(self._skip, 10),
        }

    def play_on(self) -> None:
        if self._playback.running:
            before = self._session.at
            self._redo()
            self._playback.running = self._session.at > before

    def paint(self, ui: Ui, toolbar: Toolbar, scrubber: Box) -> None:
        step_back = partial(self._skip, -1) if self._session.at else None
        step_on = self._step if self._session.can_redo else None
        play_icon = "pause" if self._playback.running else "play"
        ui.canvas.panel(scrubber.grown(2), PANEL)
        ui.button("Back", toolbar.slot(0), toolbar.back, label="", icon="back")
        ui.button("Step back", toolbar.slot(1), step_back, label="", icon="undo", key="left")
        ui.button("Play", toolbar.slot(2), self._toggle, label="", icon=play_icon, color=LEAF, key="pass")
        ui.button("Step on", toolbar.slot(3), step_on, label="", icon="redo", key="right")
        ui.button("Speed", toolbar.slot(4), toolbar.next_speed, label=toolbar.speed)
        self._paint_slider(ui, scrubber)

    def drag(self, at: Point) -> None:
        track = self._playback.grabbed
        if track and track.grown(30).holds(*at):
            share = (at[0] - track.left) / track.width
            self._stop_at(round(share * len(self._session.record)))

    def _paint_slider(self, ui: Ui, bar: Box) -> None:
        at = self._session.at
        moves = len(self._session.record)
        track = Box(bar.left + 20, bar.y - 20, bar.width - 140, 40)
        knob = track.left + track.width * at / max(1, moves)
        ui.canvas.panel(Box.around(track.x, track.y, track.width, 12), WELL, rim="none")
        ui.canvas.panel(Box.around(knob, track.y, 16, 30), GOLD, corner=7)
        ui.spot("Scrub", track, partial(self._grab, track, ui.pointer))
        ui.canvas.text(f"{at} / {moves}", bar.right - 62, bar.y, 18, CREAM, room=104)

    def _toggle(self) -> None:
        if not self._session.can_redo:
            self._stop_at(0)
        self._playback.running = not self._playback.running

    def _step(self) -> None:
        self._playback.running = False
        self._redo()

    def _skip(self, moves: int) -> None:
        self._stop_at(self._session.at + moves)

    def _grab(self, track: Box, pointer: Point | None) -> None:
        self._playback.grabbed = track
        if pointer:
            self.drag(pointer)

    def _stop_at(self, at: int) -> None:
        self._playback.running = False
        if at != self._session.at:
            self._seek(at)
