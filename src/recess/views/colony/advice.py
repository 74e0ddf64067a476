"""Advice over a colony: a level's prompts, its challenge, and hints."""

from typing import NamedTuple

from recess.content.catalog import Content
from recess.content.words.challenges import challenge_progress
from recess.state.colony import PromptState
from recess.state.common import ChallengeState
from recess.views.colony.layout import TunnelPlace
from recess.views.colony.moves import can_deploy
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import breath
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.keys import Keymap
from recess.views.kit.palette import GOLD
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import glow
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Press, Ui
from recess.views.play.banners import advice_box, paint_advice, paint_challenge
from recess.views.play.hints import HintTracker


class ColonyAdvice(NamedTuple):
    words: str
    ant: str | None = None
    at: TunnelPlace | None = None


def advice_on(
    content: Content, hints: HintTracker, prompt: PromptState | None, legal: set[str], keys: Keymap
) -> ColonyAdvice | None:
    if move := hints.next_move():
        return _hinted(content, move, hints.why())
    if prompt and prompt["deploy"] and not hints.is_thinking():
        deploy = prompt["deploy"]
        if can_deploy(deploy["ant"], legal):
            return ColonyAdvice(prompt["say"], deploy["ant"], TunnelPlace(deploy["tunnel"], deploy["place"]))
        ways_on = f"Play on, undo ({keys.label('undo')}) or restart ({keys.label('restart')})."
        return ColonyAdvice(f"You have left the lesson's path. {ways_on}")
    words = hints.words(prompt)
    return ColonyAdvice(words) if words else None


def paint_arrow(canvas: Canvas, timeline: Timeline, place: Box) -> None:
    canvas.picture(glow(GOLD), place.x, place.bottom - 30, 130, opacity=0.6)
    canvas.icon("down", place.x, place.top + 22 + 5 * breath(timeline, 0), 46)


def paint_banner(ui: Ui, content: Content, advice: ColonyAdvice, *, below_warning: bool) -> None:
    box = advice_box(ui, advice.words, 610, 180 if below_warning else 132)
    picture = portrait(content, "ant", advice.ant) if advice.ant else None
    paint_advice(ui, advice.words, box, picture)


def paint_offer_to_finish(ui: Ui, finish: Press) -> None:
    """Where the forecast warns, which it then has no cause to."""
    label = f"This is won. Finish now ({ui.keys.label('play-on')})"
    box = Box.around(SCREEN.x, 153, 360 * ui.text_scale**0.5, 42)
    tip = "Only ending turns won with every luck that was tried, and cost no heart."
    ui.button("Finish", box, finish, label=label, icon="flag", color=GOLD, tip=tip)


def paint_colony_challenge(ui: Ui, challenge: ChallengeState) -> None:
    paint_challenge(ui, challenge, challenge_progress(challenge), 1272, 135)


def _hinted(content: Content, move: str, why: str) -> ColonyAdvice:
    match move.split():
        case ["deploy", ant, tunnel, place]:
            words = f"Hint: deploy {content.ants[ant].name} at the arrow. {why}"
            return ColonyAdvice(words, ant, TunnelPlace(int(tunnel), int(place)))
        case ["remove", tunnel, place]:
            words = f"Hint: remove the ant at the arrow. {why}"
            return ColonyAdvice(words, None, TunnelPlace(int(tunnel), int(place)))
    return ColonyAdvice(f"Hint: end the turn. {why}")
