"""Advice over the board: a level's prompts, its challenge, and hints."""

from __future__ import annotations

from concurrent.futures import Future
from subprocess import SubprocessError
from typing import TYPE_CHECKING, NamedTuple

from recess.bots.hints import Hint, ask_for_hint
from recess.views.colony.layout import Cell
from recess.views.kit.flourishes import breath
from recess.views.kit.geometry import Box
from recess.views.kit.lettering import width_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, WELL
from recess.views.kit.svg import glow, portrait
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.colony.screen import ColonyScreen

_UNITS = {"turns": "turns", "spend": "food spent", "deploys": "deployed", "losses": "lost"}
_ROOM = 660


class Advice(NamedTuple):
    words: str
    ant: str | None = None
    cell: Cell | None = None


class Coach:
    def __init__(self, screen: ColonyScreen) -> None:
        self._screen = screen
        self._thinking: Future[Hint] | None = None
        self._hint: Hint | None = None
        self._asked_after: list[str] = []

    def ask(self) -> None:
        screen = self._screen
        if screen.game.outcome or self._next_move() or self._is_thinking():
            return
        self._asked_after, self._thinking = list(screen.game.history), ask_for_hint(screen.document(), self._hint)
        self._hint = self._hint and self._hint._replace(moves=[])

    def tick(self) -> None:
        if self._thinking and self._thinking.done():
            thought, self._thinking = self._thinking, None
            try:
                hint = thought.result()
                self._hint = hint if self._asked_after == self._screen.game.history else hint._replace(moves=[])
            except (OSError, SubprocessError):
                self._screen.refuse("The planner could not be started, so there is no hint.")
            if self._next_move():  # One that the game has moved past is never shown, and costs nothing.
                self._screen.helped("hint")
            if (advice := self.advice()) and advice.cell:
                self._screen.point_out(advice.ant, advice.cell)

    def advice(self) -> Advice | None:
        if self._is_thinking():
            return Advice("The planner is thinking. If you move, the hint is dropped.")
        if self._hint and (move := self._next_move()):
            verb, *rest = move.split()
            doubt = "" if self._hint.wins else " It has found no sure win from here."
            if verb == "deploy":
                name = self._screen.content.ants[rest[0]].name
                return Advice(f"Hint: deploy {name} at the arrow.{doubt}", rest[0], (int(rest[1]), int(rest[2])))
            if verb == "remove":
                return Advice(f"Hint: remove the ant at the arrow.{doubt}", None, (int(rest[0]), int(rest[1])))
            return Advice(f"Hint: end the turn.{doubt}")
        if (prompt := self._screen.state["prompt"]) and (at := prompt["deploy"]):
            if not self._screen.can_deploy(at["ant"]):
                undo, restart = map(self._screen.window.keys.label, ("undo", "restart"))
                return Advice(f"You have left the lesson's path. Play on, undo ({undo}) or restart ({restart}).")
            return Advice(prompt["say"], at["ant"], (at["tunnel"], at["place"]))
        return Advice(prompt["say"]) if prompt else None

    def paint(self, ui: Ui) -> None:
        screen, canvas = self._screen, ui.canvas
        if challenge := screen.state["challenge"]:
            counts = "; ".join(
                f"{used} {_UNITS[key]}, at most {limit}" for key, (used, limit) in challenge["counts"].items()
            )
            width = min(320, width_of(counts, 15) + 54)
            box, missed = Box(1272 - width, 135, width, 36), challenge["excess"] > 0
            canvas.panel(box, WELL)
            canvas.icon("close" if missed else "star", box.left + 21, box.y, 24)
            canvas.text(counts, box.left + 40, box.y, 15, CORAL if missed else CREAM, align="left", room=width - 50)
            if ui.readable("Challenge", box):
                ui.tip(box, "Challenge", [f"{challenge['text']}."])
        advice = self.advice()
        if advice is None or ui.inert:
            return
        if advice.cell:
            with canvas.through(screen.lens):
                box = screen.layout.box(advice.cell)
                canvas.picture(glow(GOLD), box.x, box.bottom - 30, 130, opacity=0.6)
                canvas.icon("down", box.x, box.top + 22 + 5 * breath(screen.show, 0), 46)
        room, warned = (
            min(_ROOM, width_of(advice.words[:200], 17 * ui.text_scale) + 12),
            screen.forecast and screen.forecast.loses,
        )
        height = min(72, ui.height_of(advice.words, 17, room))
        box = Box(610 - room / 2 - 30, 180 if warned else 132, room + 64, height + 16)
        canvas.panel(box, CREAM)
        if advice.ant:
            canvas.picture(portrait(screen.content, "ant", advice.ant), box.left + 27, box.y - 1, 36)
        else:
            canvas.icon("bulb", box.left + 27, box.y, 26)
        ui.prose(advice.words, Box(box.left + 52, box.top + 8, room, height), 17, INK)

    def _is_thinking(self) -> bool:
        return self._thinking is not None and self._asked_after == self._screen.game.history

    def _next_move(self) -> str | None:
        """The hint holds for as long as the player follows it."""
        moves, history = self._hint.moves if self._hint else [], self._screen.game.history
        followed = len(history) - len(self._asked_after)
        return (
            moves[followed] if 0 <= followed < len(moves) and history == self._asked_after + moves[:followed] else None
        )
