"""The bar along the top, in the order of a decision: food and hearts, cards, remover, threat, End turn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from recess.bots.colony.forecast import Forecast
from recess.content.catalog import Content
from recess.state.colony import ColonyState
from recess.views.colony.cards import card_page, paint_card_pager, paint_cards
from recess.views.colony.pace import Mode
from recess.views.colony.stores import paint_stores
from recess.views.colony.threat import paint_threat
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CRIMSON, GOLD, INK, LEAF, MUTED, PANEL, PLUM, WHITE
from recess.views.kit.ui import PaintCache, Press, Ui

BAR = Box(0, 0, 1280, 128)
_END_TURN = Box(1098, 6, 128, 66)
_PLAY_ON = Box(1228, 6, 46, 66)
_SWITCHES = Box(1098, 76, 176, 42)


@dataclass(frozen=True, kw_only=True)
class ColonyBar:
    held: str | None
    page: int
    mode: Mode
    is_won: bool
    """Already: only ending turns wins it."""
    has_bot: bool
    bot_playing: bool
    hint_cost: str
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
    key = (bar.held, bar.page, bar.mode, bar.is_won, bar.bot_playing, bar.forecast_on, bar.forecast)
    paint = partial(_paint_controls, ui, content, state, bar)
    ui.canvas.control_panel(BAR, PANEL, lambda: ui.cached(cache, key, BAR, paint))


def paint_countdown(canvas: Canvas, share: float) -> None:
    """To the end of the turn, in auto-play."""
    canvas.fill(Box(_END_TURN.left + 12, _END_TURN.top + 5, (_END_TURN.width - 24) * share, 5), WHITE, 0.9)


def _paint_controls(ui: Ui, content: Content, state: ColonyState, bar: ColonyBar) -> None:
    ui.canvas.fill(Box(0, BAR.bottom - 4, BAR.width, 4), INK)
    paint_stores(ui, state)
    page = card_page(state, bar.page)
    paint_card_pager(ui, page, back=partial(bar.act, "page-back"), on=partial(bar.act, "page-on"))
    paint_cards(ui, content, page, state, bar.held, bar.hold)
    paint_threat(ui, content, state)
    color = CRIMSON if bar.forecast and bar.forecast.loses else LEAF
    ui.button("End turn", _END_TURN, None if state["outcome"] else bar.end_turn, color=color, key="pass")
    _paint_play_on(ui, bar, is_over=bool(state["outcome"]))
    _paint_switches(ui, bar)


def _paint_play_on(ui: Ui, bar: ColonyBar, *, is_over: bool) -> None:
    box = _PLAY_ON
    is_on = bar.mode in (Mode.PLAYING_ON, Mode.FINISHING)
    color = GOLD if is_on or bar.is_won else PLUM
    tip = "Ends turns until there is something to decide, or finishes a level that is won already."
    press = None if is_over else partial(bar.act, "play-on")
    ui.button("Play on", box, press, label="", color=color, key="play-on", tip=tip)
    ui.canvas.icon("pause" if is_on else "intent-play-on", box.x, box.y - 10, 28, opacity=0.4 if is_over else 1)
    key_color = MUTED if color == PLUM else INK
    ui.label(ui.keys.label("play-on"), box.x, box.bottom - 16, 13, key_color, room=box.width - 8)


def _paint_switches(ui: Ui, bar: ColonyBar) -> None:
    auto_playing = bar.mode is Mode.AUTO_PLAY
    auto_icon = "pause" if auto_playing else "play"
    switches = [
        _Switch("Auto-play", auto_icon, auto_playing, "auto", "A turn every 3 seconds, while you deploy."),
        _Switch("Watch a bot", "robot", bar.bot_playing, "bot", "A bot plays for you."),
        _Switch("Hint", "bulb", False, "hint", f"Shows a good move.{bar.hint_cost}"),
        _Switch("Forecast", "eye", bar.forecast_on, "forecast", "Shows what each bee will do, and who will fall."),
    ]
    if not bar.has_bot:
        switches = [switch for switch in switches if switch.action != "bot"]
    for index, (name, icon, on, action, tip) in enumerate(switches):
        box = _SWITCHES.cell(index, len(switches), gap=2)
        color = GOLD if on else PLUM
        ui.button(name, box, partial(bar.act, action), label="", icon=icon, color=color, key=action, tip=tip)
        if on:
            ui.canvas.icon("tick", box.right - 10, box.top + 10, 18)
