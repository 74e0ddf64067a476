"""The sign over a bee that says what it will do next."""

from typing import NamedTuple

from recess.bots.colony.deeds import Verb
from recess.bots.colony.intents import STATUS_VERBS, Intent, Intents
from recess.content.catalog import Content
from recess.views.kit.canvas import Canvas
from recess.views.kit.emblems import status_picture
from recess.views.kit.fonts import width_of
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CRIMSON, GOLD, INK, PLUM, PURPLE, SHADES, WELL, WHITE
from recess.views.kit.svg import part

SIGN_HEIGHT = 28
_MOST_ON_A_SIGN = 2
_HARM = SHADES[CRIMSON]
_TRICK = SHADES[PURPLE]
_PLAIN = WELL


class _Style(NamedTuple):
    icon: str
    color: str
    numbered_from: int | None = None
    """A smaller amount goes without saying."""


_STYLES = {
    Verb.BREACH: _Style("warning", _HARM),
    Verb.TAKE_HEART: _Style("life", _HARM, 0),
    Verb.CARRY_OFF: _Style("intent-carry", _HARM),
    Verb.EAT: _Style("digest", _HARM, 2),
    Verb.BURST: _Style("blast", _HARM, 0),
    Verb.SHOOT: _Style("intent-shoot", _HARM, 0),
    Verb.STING: _Style("stinger", _HARM, 0),
    Verb.TRANSFORM: _Style("trick", _TRICK),
    Verb.STEAL: _Style("food", _TRICK, 0),
    Verb.CALL: _Style("intent-call", _TRICK, 0),
    Verb.SIDESTEP: _Style("intent-aside", _TRICK),
    Verb.LEAP: _Style("intent-leap", _TRICK, 2),
    Verb.SHOVE: _Style("swap", _TRICK),
    Verb.AFFLICT: _Style("inspired", _HARM),
    Verb.HEAL: _Style("intent-heal", _TRICK, 0),
    Verb.GUARD: _Style("intent-guard", _TRICK),
    Verb.BOOST: _Style("inspired", _TRICK),
    Verb.BECOME: _Style("trick", _TRICK),
    Verb.GAIN: _Style("inspired", _TRICK),
    Verb.LAY: _Style("wrench", _TRICK),
    Verb.RESIST: _Style("armor", _TRICK),
    Verb.DEFECT: _Style("flag", _PLAIN),
    Verb.LEAVE: _Style("puff", _PLAIN),
    Verb.RETREAT: _Style("intent-retreat", _PLAIN, 2),
    Verb.FLY: _Style("intent-fly", _PLAIN, 2),
    Verb.WAIT: _Style("intent-wait", _PLAIN),
}


def paint_intents(canvas: Canvas, content: Content, intents: Intents, x: float, y: float, scale: float = 1) -> None:
    """The gravest two. A question mark means that it depends on luck."""
    shown = intents[:_MOST_ON_A_SIGN]
    if not shown:
        return
    icon_size = 22 * scale
    text_size = 17 * scale
    labels = [_label(intent) for intent in shown]
    widths = [icon_size + width_of(label, text_size) + (4 if label else 1) * scale for label in labels]
    box = Box.around(x, y, round(sum(widths) + 9 * scale), SIGN_HEIGHT * scale)
    color = _STYLES[shown[0].verb].color
    canvas.panel(box, color, rim=PLUM if color == _PLAIN else INK, corner=10 * scale)
    left = box.left + 5 * scale
    for intent, label, width in zip(shown, labels, widths, strict=True):
        canvas.picture(_picture(content, intent), left + icon_size / 2, y, icon_size)
        canvas.text(label, left + icon_size + scale, y, text_size, WHITE if intent.certain else GOLD, align="left")
        left += width


def _label(intent: Intent) -> str:
    numbered_from = _STYLES[intent.verb].numbered_from
    number = intent.amount if numbered_from is not None and intent.most >= numbered_from else ""
    if intent.verb is Verb.STEAL:
        number = f"-{intent.most}"
    return number if intent.certain else f"{number}?"


def _picture(content: Content, intent: Intent) -> str:
    if intent.verb in STATUS_VERBS and intent.subject in content.statuses:
        return status_picture(content, intent.subject)
    if intent.verb is Verb.SIDESTEP and intent.least * intent.most > 0:
        return part("icons/intent-up" if intent.most < 0 else "icons/intent-down")
    return part(f"icons/{_STYLES[intent.verb].icon}")
