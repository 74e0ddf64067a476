"""In the bar: the turn, the turns to dawn, and the next wave."""

from recess.content.catalog import Content
from recess.content.words.states import dawn_rule
from recess.state.colony import ColonyState
from recess.text import counted
from recess.views.colony.waves import kinds_in, paint_kinds, turns_until, wait_words, wave_sentences
from recess.views.kit.fonts import shared_size
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, MUTED, PLUM, WELL
from recess.views.kit.ui import Ui

_THREAT = Box(936, 8, 156, 110)
_CLOCK = _THREAT._replace(height=40)
_HIVE = Box(_THREAT.left, _CLOCK.bottom, _THREAT.width, _THREAT.height - _CLOCK.height)
_ROOM = _THREAT.width - 12
_MOST_KINDS = 3


def paint_threat(ui: Ui, content: Content, state: ColonyState) -> None:
    ui.canvas.panel(_THREAT, WELL, rim="none")
    _paint_clock(ui, state)
    if state["waves"]:
        _paint_next_wave(ui, content, state)
        return
    lines = ["The hive is empty", f"{counted(len(state['bees']), 'bee')} left"]
    size = shared_size(lines, 15 * ui.text_scale, _ROOM)
    ui.canvas.text(lines[0], _HIVE.x, 70, size, MUTED, room=_ROOM)
    ui.canvas.text(lines[1], _HIVE.x, 96, size, GOLD, room=_ROOM)


def _paint_clock(ui: Ui, state: ColonyState) -> None:
    """The rule under it fills up as dawn draws near."""
    canvas = ui.canvas
    turn = state["turn"]
    dawn = state["dawn"]
    rule = Box(_CLOCK.left + 10, _CLOCK.bottom - 4, _CLOCK.width - 20, 5 if dawn else 2)
    canvas.fill(rule, PLUM)
    if dawn is None:
        ui.label(f"Turn {turn}", _CLOCK.x, 27, 22, room=_ROOM)
        return
    canvas.fill(rule._replace(width=rule.width * turn / dawn), GOLD)
    canvas.icon("sun", _CLOCK.left + 20, 26, 28)
    room = _CLOCK.width - 42
    size = shared_size([f"Dawn in {dawn}"], 18 * ui.text_scale, room)
    words = f"Dawn in {dawn - turn}" if turn < dawn else "Dawn"
    canvas.text(words, _CLOCK.left + 38, 26, size, CREAM, align="left", room=room)
    if turn < dawn and ui.readable("Dawn", _CLOCK):
        ui.tip(_THREAT, f"Turn {turn} of {dawn}", [dawn_rule(dawn, turn)])


def _paint_next_wave(ui: Ui, content: Content, state: ColonyState) -> None:
    waves = state["waves"]
    first = waves[0]
    kinds = kinds_in(content, [wave for wave in waves if wave["turn"] == first["turn"]])
    wait = turns_until(first, state["turn"])
    when = wait_words(wait)
    hive = "no end" if state["endless"] else f"{state['hive']} in hive"
    size = 14 * ui.text_scale
    paint_kinds(ui.canvas, content, kinds, Box(_HIVE.left + 4, 52, _HIVE.width - 8, 40), _MOST_KINDS, size + 3)
    size = shared_size([f"{when}  {hive}"], size, _ROOM - 4)
    ui.canvas.text(when, _HIVE.left + 8, 104, size, GOLD if wait == 1 else CREAM, align="left")
    ui.canvas.text(hive, _HIVE.right - 8, 104, size, MUTED, align="right")
    if ui.readable("Waves", _HIVE):
        ui.tip(_THREAT, "Coming", wave_sentences(content, waves, state))
