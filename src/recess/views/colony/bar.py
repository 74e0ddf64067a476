"""The bar along the top, in the order of a decision: food and hearts, cards, remover, threat, End turn."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from recess.bots.colony.forecast import Forecast
from recess.content.catalog import Content
from recess.content.state_words import dawn_rule, hearts_rule, larder_rule
from recess.state.colony import ColonyState
from recess.text import counted
from recess.views.colony import tracks
from recess.views.colony.cards import REMOVER, card_page, paint_card_pager, paint_cards, paint_remover
from recess.views.colony.waves import turns_until, wave_sentences
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box, Point, hump
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, INK, LEAF, MUTED, PANEL, PLUM, WELL, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import PaintCache, Press, Ui

BAR = Box(0, 0, 1280, 128)
_FOOD = Box(8, 8, 98, 110)
_FOOD_OVER_HEARTS = _FOOD._replace(height=66)
_HEARTS = Box(8, 78, 98, 40)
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


def food_icon_at(state: ColonyState) -> Point:
    return (_FOOD.x, 26) if "hearts" in state else (_FOOD.x, 42)


def paint_counters(canvas: Canvas, timeline: Timeline, state: ColonyState) -> None:
    """The apple swells as a harvest reaches it, and the heart as one is lost or won."""
    flown = max((done for tween, done in timeline.playing(tracks.HARVEST) if tween.data.food > 0), default=0)
    swelling = 0 if timeline.reduced_motion else hump(max(0, flown - 0.7) / 0.3)
    canvas.icon("food", *food_icon_at(state), 30 if "hearts" in state else 48, grow=1 + 0.2 * swelling)
    if "hearts" in state:
        hearts = state["hearts"] - sum(change.data for change in timeline.to_come(tracks.HEARTS, tracks.NOBODY))
        grown = 1 + 0.4 * hump(timeline.motion(tracks.HEARTS, tracks.NOBODY))
        canvas.icon("life" if hearts else "life-lost", _HEARTS.left + 27, _HEARTS.y, 30, grow=grown)
        canvas.text(str(hearts), _HEARTS.left + 68, _HEARTS.y, 26, CREAM if hearts > 1 else CORAL, room=48)


def paint_countdown(canvas: Canvas, share: float) -> None:
    """To the end of the turn, in auto-play."""
    canvas.fill(Box(_END_TURN.left + 12, _END_TURN.top + 5, (_END_TURN.width - 24) * share, 5), WHITE, 0.9)


def _paint_controls(ui: Ui, content: Content, state: ColonyState, bar: ColonyBar) -> None:
    ui.canvas.fill(Box(0, BAR.bottom - 4, BAR.width, 4), INK)
    _paint_stores(ui, state)
    page = card_page(state, bar.page)
    paint_card_pager(ui, page, back=partial(bar.act, "page-back"), on=partial(bar.act, "page-on"))
    paint_cards(ui, content, page, state, bar.held, bar.hold)
    paint_remover(ui, partial(bar.hold, REMOVER), is_held=bar.held == REMOVER)
    _paint_threat(ui, content, state)
    color = CRIMSON if bar.forecast and bar.forecast.loses else LEAF
    ui.button("End turn", _END_TURN, None if state["outcome"] else bar.end_turn, color=color, key="pass")
    _paint_switches(ui, bar)


def _paint_stores(ui: Ui, state: ColonyState) -> None:
    box = _FOOD_OVER_HEARTS if "hearts" in state else _FOOD
    y, size = (57, 26) if "hearts" in state else (90, 36)
    food = state["food"]
    larder = state["larder"]
    ui.canvas.panel(box, WELL, rim="none")
    if larder is None:
        ui.canvas.text(str(food), box.x, y, size, GOLD, room=box.width - 10)
    else:
        ui.canvas.text(
            f"{food}/{larder}", box.x, y, min(size, 28), CORAL if food > larder else GOLD, room=box.width - 10
        )
        if ui.readable("Larder", box):
            ui.tip(box, "Larder", [larder_rule(larder)])
    if "hearts" in state:
        ui.canvas.panel(_HEARTS, WELL, rim="none")
        if ui.readable("Hearts", _HEARTS):
            ui.tip(_HEARTS, "Hearts", [hearts_rule(state["hearts"])])


def _paint_clock(ui: Ui, state: ColonyState) -> None:
    box = _THREAT._replace(height=42)
    turn = state["turn"]
    if state["dawn"] is None:
        ui.canvas.text(f"Turn {turn}", box.x, 31, 25, room=box.width - 16)
        return
    left = state["dawn"] - turn
    ui.canvas.icon("sun", box.left + 27, 30, 32, opacity=0.55 + 0.45 * turn / state["dawn"])
    ui.canvas.text(f"Turn {turn}", box.left + 52, 22, 19, align="left", room=box.width - 58)
    ui.canvas.text(
        f"dawn in {left}" if left else "dawn", box.left + 52, 40, 14, GOLD, align="left", room=box.width - 58
    )
    if left and ui.readable("Dawn", box):
        ui.tip(box, "Dawn", [dawn_rule(state["dawn"], turn)])


def _paint_threat(ui: Ui, content: Content, state: ColonyState) -> None:
    canvas = ui.canvas
    box = _THREAT
    waves = state["waves"]
    canvas.panel(box, WELL, rim="none")
    _paint_clock(ui, state)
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
    if ui.readable("Waves", box._replace(top=50, height=68) if state["dawn"] else box):
        ui.tip(box, "Coming", wave_sentences(content, waves, state))


def _paint_switches(ui: Ui, bar: ColonyBar) -> None:
    auto_icon = "pause" if bar.auto_playing else "play"
    switches = [
        _Switch("Auto-play", auto_icon, bar.auto_playing, "auto", "A turn every 3 seconds, while you deploy."),
        _Switch("Watch a bot", "robot", bar.bot_playing, "bot", "The planner plays for you."),
        _Switch("Hint", "bulb", False, "hint", "Asks the planner. In a campaign, that costs the third star."),
        _Switch("Forecast", "eye", bar.forecast_on, "forecast", "Marks who will be stung, and who will fall."),
    ]
    for index, (name, icon, on, action, tip) in enumerate(switches):
        box = _SWITCHES.cell(index, len(switches), gap=2)
        color = GOLD if on else PLUM
        ui.button(name, box, partial(bar.act, action), label="", icon=icon, color=color, key=action, tip=tip)
        if on:
            ui.canvas.icon("tick", box.right - 10, box.top + 10, 18)
