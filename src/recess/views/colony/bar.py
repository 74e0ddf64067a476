"""The bar along the top, in the order of a decision: food, cards, remover, threat, End turn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from recess.bots.forecast import Forecast
from recess.content.catalog import Content
from recess.state.colony import ColonyState
from recess.text import counted
from recess.views.colony import tracks
from recess.views.colony.cards import REMOVER, card_page, paint_card_pager, paint_cards, paint_remover
from recess.views.colony.waves import turns_until, wave_sentences
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, hump
from recess.views.kit.palette import CRIMSON, GOLD, INK, LEAF, MUTED, PANEL, PLUM, WELL, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import PaintCache, Press, Ui

BAR = Box(0, 0, 1280, 128)
_FOOD = Box(8, 8, 98, 110)
FOOD_ICON = (_FOOD.x, 42)
_THREAT = Box(936, 8, 156, 110)
_END_TURN = Box(1098, 6, 176, 66)
_SWITCHES = Box(1098, 76, 176, 42)


@dataclass(frozen=True, kw_only=True)
class ColonyBar:
    held: str | None
    page: int
    auto_playing: bool
    bot_playing: bool
    forecast_on: bool
    forecast: Forecast | None
    hold: Callable[[str], None]
    end_turn: Press
    act: Callable[[str], None]
    """Does what an action's key does."""


class _Switch(NamedTuple):
    name: str
    icon: str
    on: bool
    action: str
    tip: str


def paint_bar(ui: Ui, content: Content, state: ColonyState, bar: ColonyBar, cache: PaintCache) -> None:
    """The cache holds for one state."""
    key = (bar.held, bar.page, bar.auto_playing, bar.bot_playing, bar.forecast)
    paint = partial(_paint_controls, ui, content, state, bar)
    ui.canvas.control_panel(BAR, PANEL, lambda: ui.cached(cache, key, BAR, paint))


def paint_food_icon(canvas: Canvas, timeline: Timeline) -> None:
    """It swells as a harvest reaches it."""
    flown = max((done for _, done in timeline.playing(tracks.HARVEST)), default=0)
    swelling = 0 if timeline.reduced_motion else hump(max(0, flown - 0.7) / 0.3)
    canvas.icon("food", *FOOD_ICON, 48, grow=1 + 0.2 * swelling)


def paint_countdown(canvas: Canvas, share: float) -> None:
    """To the end of the turn, in auto-play."""
    canvas.fill(Box(_END_TURN.left + 12, _END_TURN.top + 5, (_END_TURN.width - 24) * share, 5), WHITE, 0.9)


def _paint_controls(ui: Ui, content: Content, state: ColonyState, bar: ColonyBar) -> None:
    ui.canvas.fill(Box(0, BAR.bottom - 4, BAR.width, 4), INK)
    ui.canvas.panel(_FOOD, WELL, rim="none")
    ui.canvas.text(str(state["food"]), _FOOD.x, 90, 36, GOLD, room=_FOOD.width - 10)
    page = card_page(state, bar.page)
    paint_card_pager(ui, page, back=partial(bar.act, "page-back"), on=partial(bar.act, "page-on"))
    paint_cards(ui, content, page, state["food"], bar.held, bar.hold)
    paint_remover(ui, partial(bar.hold, REMOVER), is_held=bar.held == REMOVER)
    _paint_threat(ui, content, state)
    color = CRIMSON if bar.forecast and bar.forecast.loses else LEAF
    ui.button("End turn", _END_TURN, None if state["outcome"] else bar.end_turn, color=color, key="pass")
    _paint_switches(ui, bar)


def _paint_threat(ui: Ui, content: Content, state: ColonyState) -> None:
    canvas = ui.canvas
    box = _THREAT
    waves = state["waves"]
    canvas.panel(box, WELL, rim="none")
    canvas.text(f"Turn {state['turn']}", box.x, 31, 25, room=box.width - 16)
    canvas.fill(Box(box.left + 14, 50, box.width - 28, 2), PLUM)
    if not waves:
        canvas.text("The hive is empty", box.x, 72, 15, MUTED)
        canvas.text(f"{counted(len(state['bees']), 'bee')} left", box.x, 97, 17, GOLD, room=box.width - 12)
        return
    first = waves[0]
    hive = "no end" if state["endless"] else f"{state['hive']} in hive"
    count = sum(wave["count"] for wave in waves if wave["turn"] == first["turn"])
    come = "comes" if count == 1 else "come"
    wait = turns_until(first, state["turn"])
    when = "next" if wait == 1 else f"in {wait} turns"
    canvas.picture(portrait(content, "bee", first["kind"]), box.left + 28, 72, 40)
    canvas.text(hive, box.left + 52, 73, 19, GOLD, align="left", room=box.width - 58)
    canvas.text(f"{count} {come} {when}", box.x, 102, 14, MUTED, room=box.width - 10)
    if ui.readable("Waves", box):
        ui.tip(box, "Coming", wave_sentences(content, waves, state["turn"]))


def _paint_switches(ui: Ui, bar: ColonyBar) -> None:
    auto_icon = "pause" if bar.auto_playing else "play"
    switches = [
        _Switch("Auto-play", auto_icon, bar.auto_playing, "auto", "A turn every 3 seconds, while you deploy."),
        _Switch("Watch a bot", "robot", bar.bot_playing, "bot", "A simple bot plays for you."),
        _Switch("Hint", "bulb", False, "hint", "Asks the planner. In a campaign, that costs the third star."),
        _Switch("Forecast", "eye", bar.forecast_on, "forecast", "Marks who will be stung, and who will fall."),
    ]
    for index, (name, icon, on, action, tip) in enumerate(switches):
        box = _SWITCHES.cell(index, len(switches), gap=2)
        color = GOLD if on else PLUM
        ui.button(name, box, partial(bar.act, action), label="", icon=icon, color=color, key=action, tip=tip)
        if on:
            ui.canvas.icon("tick", box.right - 10, box.top + 10, 18)
