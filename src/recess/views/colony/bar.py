"""The bar along the top, in the order of a decision: food, cards, remover, threat, End turn."""

from __future__ import annotations

from functools import lru_cache, partial
from typing import TYPE_CHECKING

from recess.text import counted
from recess.views.colony.words import card_sentences, wave_sentences
from recess.views.kit.geometry import Box, hump
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, INK, LEAF, MUTED, NIGHT, PANEL, PLUM, WELL, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import framed
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.colony.screen import ColonyScreen

BAR = Box(0, 0, 1280, 128)
FOOD = Box(8, 8, 98, 110)
CARDS_A_PAGE = 9
REMOVER = ""
"""What the player holds in place of an ant's id."""
_CARDS, _REMOVER_CARD, _THREAT = Box(114, 8, 744, 110), Box(864, 8, 66, 110), Box(936, 8, 156, 110)
_END = Box(1098, 6, 176, 66)


def paint_bar(screen: ColonyScreen, ui: Ui) -> None:
    canvas = ui.canvas
    choices = (screen.held, screen.page, screen.auto, screen.bot, screen.forecast)
    canvas.control_panel(BAR, PANEL, lambda: ui.cached(screen.bar, choices, BAR, partial(_paint_controls, screen, ui)))
    arriving = max((done for _, done in screen.timeline.playing("harvest")), default=0) * (
        not screen.timeline.reduced_motion
    )
    canvas.icon("food", FOOD.x, 42, 48, grow=1 + 0.2 * hump(max(0, arriving - 0.7) / 0.3))
    if screen.auto:
        canvas.fill(Box(_END.left + 12, _END.top + 5, (_END.width - 24) * screen.countdown(), 5), WHITE, 0.9)


def _paint_controls(screen: ColonyScreen, ui: Ui) -> None:
    ui.canvas.fill(Box(0, BAR.bottom - 4, BAR.width, 4), INK)
    ui.canvas.panel(FOOD, WELL, rim="none")
    ui.canvas.text(str(screen.state["food"]), FOOD.x, 90, 36, GOLD, room=FOOD.width - 10)
    _paint_cards(screen, ui)
    _paint_remover(screen, ui)
    _paint_threat(screen, ui)
    _paint_buttons(screen, ui)


def _paint_cards(screen: ColonyScreen, ui: Ui) -> None:
    canvas, row = ui.canvas, _CARDS
    cards, page, pages = page_of(screen.state["cards"], screen.page, CARDS_A_PAGE)
    if pages > 1:
        row, left = row._replace(width=row.width - 40), row.right - 36
        for name, key, icon, top in (("Previous cards", "page-back", "up", 8), ("Next cards", "page-on", "down", 78)):
            ui.button(name, Box(left, top, 36, 40), partial(screen.act_on_board, key), label="", icon=icon, key=key)
        canvas.text(f"{page + 1}/{pages}", left + 18, 63, 14, room=40)
    for index, card in enumerate(cards):
        kind, affordable = card["kind"], card["cost"] <= screen.state["food"] and card["left"] != 0
        box, ant = row.cell(index, CARDS_A_PAGE, gap=4), screen.content.ants[kind]
        face = _card_face(box.width, GOLD if kind == screen.held else CREAM, ant.portrait.color or WHITE)
        art = Box.around(box.width / 2, 37, 68, 68)
        canvas.picture(
            framed(portrait(screen.content, "ant", kind), art, box._replace(left=0, top=0), face),
            box.x,
            box.y,
            box.width,
        )
        if not affordable:
            canvas.panel(box, NIGHT, rim="none", corner=10, opacity=0.62)
        canvas.text(ant.name, box.x, box.top + 77, 13, INK if affordable else MUTED, room=box.width - 7)
        color = INK if affordable else CORAL
        if card["left"] is None:
            canvas.icon("food", box.x - 13, box.top + 95, 19, opacity=1 if affordable else 0.6)
            canvas.text(str(card["cost"]), box.x, box.top + 95, 19, color, align="left", room=32)
        else:
            canvas.text(f"{card['left']} left", box.x, box.top + 95, 17, color, room=box.width - 10)
        _dress(ui, box, f"card-{index + 1}", chosen=kind == screen.held)
        if ui.spot(f"Card {kind}", box, partial(screen.hold, kind)):
            ui.tip(box, ant.name, card_sentences(ant, card, screen.state["food"]))
            screen.previewed = kind


@lru_cache(maxsize=128)
def _card_face(width: float, paper: str, tint: str) -> str:
    return (
        f'<rect x="1.5" y="1.5" width="{width - 3}" height="107" rx="9" fill="{paper}" '
        f'stroke="{INK}" stroke-width="3"/>'
        f'<rect x="6" y="6" width="{width - 12}" height="61" rx="6" fill="{tint}" fill-opacity=".4"/>'
    )


def _paint_remover(screen: ColonyScreen, ui: Ui) -> None:
    box, chosen = _REMOVER_CARD, screen.held == REMOVER
    ui.canvas.panel(box, GOLD if chosen else PLUM, corner=10)
    ui.canvas.icon("remover", box.x, box.top + 48, 52)
    ui.canvas.text("Remove", box.x, box.top + 90, 14, INK if chosen else CREAM, room=box.width - 8)
    _dress(ui, box, "remover", chosen=chosen)
    if ui.spot("Remover", box, partial(screen.hold, REMOVER)):
        ui.tip(box, "Remover", ["Takes the outermost ant of a place away. You get no food back."])


def _dress(ui: Ui, card: Box, action: str, *, chosen: bool) -> None:
    if chosen:
        ui.canvas.panel(card.grown(2), "none", rim=GOLD)
        ui.canvas.icon("down", card.x, card.bottom + 6, 22)
    label = ui.keys.label(action)
    tab = Box(card.left - 2, card.top - 4, 20 if len(label) == 1 else 44, 20)
    ui.canvas.panel(tab, INK, corner=6)
    ui.canvas.text(label, tab.x, tab.y, 13, room=tab.width - 4)


def _paint_threat(screen: ColonyScreen, ui: Ui) -> None:
    canvas, box, state = ui.canvas, _THREAT, screen.state
    canvas.panel(box, WELL, rim="none")
    canvas.text(f"Turn {state['turn']}", box.x, 31, 25, room=box.width - 16)
    canvas.fill(Box(box.left + 14, 50, box.width - 28, 2), PLUM)
    if not state["waves"]:
        canvas.text("The hive is empty", box.x, 72, 15, MUTED)
        canvas.text(f"{counted(len(state['bees']), 'bee')} left", box.x, 97, 17, GOLD, room=box.width - 12)
        return
    wave = state["waves"][0]
    size, wait = (
        sum(each["count"] for each in state["waves"] if each["turn"] == wave["turn"]),
        wave["turn"] - state["turn"],
    )
    canvas.picture(portrait(screen.content, "bee", wave["kind"]), box.left + 28, 72, 40)
    canvas.text(
        "no end" if state["endless"] else f"{state['hive']} in hive",
        box.left + 52,
        73,
        19,
        GOLD,
        align="left",
        room=box.width - 58,
    )
    when = f"in {wait + 1} turns" if wait else "next"
    canvas.text(f"{size} {'comes' if size == 1 else 'come'} {when}", box.x, 102, 14, MUTED, room=box.width - 10)
    if ui.readable("Waves", box):
        ui.tip(box, "Coming", wave_sentences(screen, state["waves"]))


def _paint_buttons(screen: ColonyScreen, ui: Ui) -> None:
    color = CRIMSON if screen.forecast and screen.forecast.loses else LEAF
    ui.button("End turn", _END, None if screen.game.outcome else screen.end_turn, color=color, key="pass")
    switches = [
        (
            "Auto-play",
            "pause" if screen.auto else "play",
            screen.auto,
            "auto",
            "A turn every 3 seconds, while you deploy.",
        ),
        ("Watch a bot", "robot", screen.bot is not None, "bot", "A simple bot plays for you."),
        ("Hint", "bulb", False, "hint", "Asks the planner. In a campaign, that costs the third star."),
        ("Forecast", "eye", screen.window.settings.forecast, "forecast", "Marks who will be stung, and who will fall."),
    ]
    for index, (name, icon, on, action, tip) in enumerate(switches):
        box = Box(1098, 76, 176, 42).cell(index, len(switches), gap=2)
        ui.button(
            name, box, partial(screen.act, action), label="", icon=icon, color=GOLD if on else PLUM, key=action, tip=tip
        )
        if on:
            ui.canvas.icon("tick", box.right - 10, box.top + 10, 18)
