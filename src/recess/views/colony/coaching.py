"""Advice over a colony: a level's prompts, its challenge, and hints."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from recess.views.colony.layout import Cell
from recess.views.kit.decorations import breath
from recess.views.kit.palette import GOLD
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import glow
from recess.views.kit.ui import Ui
from recess.views.play.banners import advice_box, paint_advice, paint_challenge

if TYPE_CHECKING:
    from recess.views.colony.screen import ColonyScreen

_UNITS = {"turns": "turns", "spend": "food spent", "deploys": "deployed", "losses": "lost"}


class Advice(NamedTuple):
    words: str
    ant: str | None = None
    cell: Cell | None = None


def advice_on(screen: ColonyScreen) -> Advice | None:
    hints, prompt = screen.hints, screen.state["prompt"]
    if move := hints.next_move():
        match move.split():
            case ["deploy", ant, tunnel, place]:
                words = f"Hint: deploy {screen.content.ants[ant].name} at the arrow. {hints.hint.why}"
                return Advice(words, ant, (int(tunnel), int(place)))
            case ["remove", tunnel, place]:
                return Advice(f"Hint: remove the ant at the arrow. {hints.hint.why}", None, (int(tunnel), int(place)))
        return Advice(f"Hint: end the turn. {hints.hint.why}")
    if prompt and (at := prompt["deploy"]) and not hints.is_thinking():
        if not screen.can_deploy(at["ant"]):
            undo, restart = map(screen.window.keys.label, ("undo", "restart"))
            return Advice(f"You have left the lesson's path. Play on, undo ({undo}) or restart ({restart}).")
        return Advice(prompt["say"], at["ant"], (at["tunnel"], at["place"]))
    return Advice(said) if (said := hints.words(screen.state["prompt"])) else None


def paint_coaching(screen: ColonyScreen, ui: Ui) -> None:
    if challenge := screen.state["challenge"]:
        counts = (f"{used} {_UNITS[key]}, at most {limit}" for key, (used, limit) in challenge["counts"].items())
        paint_challenge(ui, challenge, "; ".join(counts), 1272, 135)
    advice = advice_on(screen)
    if advice is None or ui.disabled:
        return
    if advice.cell:
        with ui.canvas.through(screen.camera):
            box = screen.layout.box(advice.cell)
            ui.canvas.picture(glow(GOLD), box.x, box.bottom - 30, 130, opacity=0.6)
            ui.canvas.icon("down", box.x, box.top + 22 + 5 * breath(screen.timeline, 0), 46)
    banner = advice_box(ui, advice.words, 610, 180 if screen.forecast and screen.forecast.loses else 132)
    paint_advice(ui, advice.words, banner, advice.ant and portrait(screen.content, "ant", advice.ant))
