"""The end of a game: confetti, or the light left on what went wrong."""

import math
from collections.abc import Callable
from dataclasses import dataclass

from arcade.easing import ease_out_back
from arcade.math import clamp

from recess.saves.progress import Stars, stars_of
from recess.saves.session import Session
from recess.views.kit.camera import BoardCamera
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import confetti
from recess.views.kit.geometry import Box, Point
from recess.views.kit.palette import NIGHT
from recess.views.kit.svg import document
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Press, Ui
from recess.views.play.dialogs import BlockingDialog
from recess.views.play.stars import is_in_campaign, paint_stars
from recess.views.play.verdict import VERDICT_WIDTH, Verdict, paint_verdict, verdict_height
from recess.views.shell.dialog import Choice, paint_choices
from recess.views.shell.window import RecessWindow

NextLevel = Callable[[str], Press | None]
"""Given a level that was won: how to start the one after it, if there is one."""

_ENTRANCE_SECONDS = 0.6
_SPOTLIGHT = document(
    Box(0, 0, 2, 2),
    f'<radialGradient id="g"><stop offset=".55" stop-color="{NIGHT}" stop-opacity="0"/>'
    f'<stop offset=".95" stop-color="{NIGHT}"/></radialGradient><rect width="2" height="2" fill="url(#g)"/>',
)


@dataclass(frozen=True, kw_only=True)
class Ending:
    """A verdict, and the board that it is shown over."""

    verdict: Verdict
    won: bool
    camera: BoardCamera
    timeline: Timeline

    @property
    def sound(self) -> str:
        return "win" if self.won else "lose"


@dataclass(frozen=True, kw_only=True)
class ResultActions:
    """What the buttons under a verdict can do."""

    go_on: Press
    retry: Press
    new_game: Press | None
    """Where luck has no part, it would be a retry."""
    undo: Callable[[], bool]
    replay: Press


class VerdictDialog(BlockingDialog):
    def __init__(self, window: RecessWindow, focus: str, ending: Ending, undo: Callable[[], bool], sound: str) -> None:
        super().__init__(window, focus, undo)
        self._ending = ending
        if ending.verdict.cause:
            ending.camera.reveal(*ending.verdict.cause)
        window.speaker.play(sound)

    def tick(self, seconds: float) -> None:
        self._ending.timeline.advance(seconds)

    def paint_buttons(self, ui: Ui, panel: Box, choices: list[Choice]) -> None:
        paint_choices(ui, Box(panel.left + 24, panel.bottom - 72, panel.width - 48, 52), choices)

    def paint_panel(self, ui: Ui, *, with_stars: bool = False) -> Box:
        """Returns where it is."""
        ending = self._ending
        verdict = ending.verdict
        camera = ending.camera
        arrived = min(1.0, self.age / _ENTRANCE_SECONDS)
        light = camera.to_screen(*verdict.cause) if verdict.cause else None
        darkness = 0.25 if ending.won or verdict.evidence else 0.55
        _dim(ui.canvas, camera.area, light, arrived * darkness)

        height = verdict_height(ui, verdict, with_stars=with_stars)
        top = _resting_top(verdict, camera, height)
        if not self.window.settings.reduced_motion:
            top += (1 - ease_out_back(arrived)) * (-200 if ending.won else 120)
            if ending.won and not verdict.is_modest:
                confetti(ui.canvas, self.age)
        box = Box(camera.area.x - VERDICT_WIDTH / 2, top, VERDICT_WIDTH, height)
        paint_verdict(ui, verdict, box, won=ending.won)
        return box


class ResultDialog(VerdictDialog):
    """The end of a level."""

    def __init__(
        self,
        window: RecessWindow,
        ending: Ending,
        actions: ResultActions,
        session: Session,
        next_level: NextLevel | None,
    ) -> None:
        game = session.game
        self._actions = actions
        self._level = game.definition
        self._has_moves = session.at > 0
        self._in_campaign = is_in_campaign(window.content, game)
        is_passed = game.definition.earns_stars(session.state)
        self._stars: Stars | None = stars_of(session) if self._in_campaign and is_passed else None
        self._start_next = next_level(game.level) if next_level and is_passed else None
        focus = "Next level" if self._start_next else "Retry"
        super().__init__(window, focus, ending, actions.undo, ending.sound)

    def paint(self, ui: Ui) -> None:
        panel = self.paint_panel(ui, with_stars=self._stars is not None)
        if self._stars is not None:
            age = math.inf if self.window.settings.reduced_motion else self.age
            paint_stars(ui.canvas, self._level, self._stars, Box(panel.left + 170, panel.bottom - 128, 666, 46), age)
        self.paint_buttons(ui, panel, self._choices())

    def _choices(self) -> list[Choice]:
        choices = []
        if self._start_next:
            choices.append(Choice("Next level", self._go_to_next_level, "next"))
        choices.append(Choice("Retry", self._actions.retry, "restart"))
        if self._actions.new_game and not self._in_campaign:
            choices.append(Choice("New game", self._actions.new_game, "star"))
        if self._has_moves:
            choices.append(Choice("Undo", self.undo, "undo"))
            choices.append(Choice("Replay", self._actions.replay, "play"))
        choices.append(Choice("Back", self.back, "back"))
        return choices

    def _go_to_next_level(self) -> None:
        self.leave_game()
        if self._start_next:
            self._start_next()


def _resting_top(verdict: Verdict, camera: BoardCamera, height: float) -> float:
    """Out of the way of what the verdict speaks of."""
    area = camera.area
    if verdict.cause:
        ys = [camera.to_screen(*point)[1] for point in (verdict.cause, *verdict.evidence)]
        lies_low = max(ys) + min(ys) > 2 * area.y
        return area.top + 12 if lies_low else area.bottom - height - 12
    return area.y - height / 2 if verdict.exhibits else area.top + 4


def _dim(canvas: Canvas, area: Box, light: Point | None, opacity: float) -> None:
    """The board only: what is beside it is worth reading now."""
    hole = Box(area.left, area.top, 0, 0)
    if light:
        x = clamp(light[0], area.left, area.right - 130)
        y = clamp(light[1], area.top + 130, area.bottom)
        hole = Box.around(round(x), round(y), 260, 260)
        canvas.picture(_SPOTLIGHT, hole.x, hole.y, hole.width, opacity=opacity)
    for box in (
        area._replace(height=hole.top - area.top),
        area._replace(top=hole.bottom, height=area.bottom - hole.bottom),
        hole._replace(left=area.left, width=hole.left - area.left),
        hole._replace(left=hole.right, width=area.right - hole.right),
    ):
        canvas.fill(box, NIGHT, opacity)
