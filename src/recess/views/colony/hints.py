"""Marks on the board that keep the player from guessing: reach, free places, waves and the forecast."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import TYPE_CHECKING

from recess.bots.forecast import Forecast
from recess.content.definitions.things import Ant, Insect
from recess.game import Json
from recess.text import counted
from recess.views.colony.layout import PITCH, Cell, Layout
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CORAL, CREAM, CRIMSON, GOLD, LIME, MUTED, WELL, WHITE
from recess.views.kit.svg import oval, portrait
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.colony.screen import ColonyScreen

_STATUS_WORDS = {"slow": "Slowed", "stun": "Stunned", "fright": "Frightened", "digest": "Digesting"}
_MARK_WORDS = {"crowned": "The true queen.", "impostor": "An impostor.", "inspired": "Inspired."}


def card_sentences(ant: Ant, food: int) -> list[str]:
    short = [f"You need {ant.cost - food} more food."] if ant.cost > food else []
    return [f"Costs {ant.cost} food. Armor {ant.armor}.", *ant.abilities(), *short]


def paint_reach(canvas: Canvas, layout: Layout, insect: Insect, cell: Cell, ahead: int = 1) -> None:
    tunnel, place = cell
    for near, far in set(insect.reaches):
        ends = sorted((place + ahead * near, place + ahead * far))
        first, last = max(0, ends[0]), min(layout.length - 1, ends[1])
        if first <= last:
            box = layout.box((tunnel, first))._replace(width=PITCH * (last - first + 1))
            canvas.panel(box, LIME, rim="none", corner=16, opacity=0.14)
            canvas.panel(box, "none", rim=LIME, corner=16)
            for reached in range(first, last + 1):
                canvas.picture(oval(LIME, 0.3, LIME), layout.x(reached), layout.floor(tunnel), 88)


def paint_free_places(canvas: Canvas, layout: Layout, cells: list[Cell]) -> None:
    for tunnel, place in cells:
        canvas.icon("plus", layout.x(place), layout.floor(tunnel) - 2, 24, opacity=0.75)


def paint_waves(screen: ColonyScreen, ui: Ui) -> None:
    """Beside each tunnel's mouth, the next two waves that will use it."""
    canvas, layout, pointer = ui.canvas, screen.layout, screen.pointed_at(ui)
    for tunnel, squads in screen.coming.items():
        waves = [list(wave) for _, wave in groupby(squads[:40], key=lambda squad: squad["turn"])]
        for index, wave in enumerate(waves[:2]):
            box = Box(layout.mouth_x + 42, layout.floor(tunnel) - 108 + 62 * index, 72, 58)
            wait = wave[0]["turn"] - screen.state["turn"]
            canvas.panel(box, WELL, rim=WELL if wait else GOLD, corner=10)
            canvas.picture(portrait(screen.content, "bee", wave[0]["kind"]), box.left + 22, box.top + 21, 36)
            canvas.text(str(sum(squad["count"] for squad in wave)), box.right - 18, box.top + 21, 20, GOLD, room=28)
            canvas.text(f"in {wait}" if wait else "now", box.x, box.bottom - 13, 14, MUTED if wait else GOLD, room=64)
            if pointer and box.holds(*pointer):
                ui.tip(
                    screen.lens.box_on_screen(box), "Coming down this tunnel", [_squad(screen, s) for s in squads[:10]]
                )


def _squad(screen: ColonyScreen, squad: Json) -> str:
    name = screen.content.bees[squad["kind"]].name
    return f"End of turn {squad['turn']}: {squad['count']} x {name}, armor {squad['armor']}"


def paint_forecast(screen: ColonyScreen, canvas: Canvas, forecast: Forecast) -> None:
    """A question mark means that it depends on luck."""
    for id in {*forecast.hurt, *forecast.dies, *forecast.breaches}:
        stand = screen.cast[id].end if id in screen.cast else None
        if stand and not stand.hidden and screen.lens.view.holds(stand.x, stand.y):
            hurt = "leaf" if stand.flies else "stinger"
            fates = (("warning", forecast.breaches), ("skull", forecast.dies), (hurt, forecast.hurt))
            icon, share = next((icon, shares[id]) for icon, shares in fates if id in shares)
            x, y = (
                (stand.x - stand.size * 0.3 - 16, stand.y + stand.size * 0.36)
                if stand.flies
                else (stand.x - 30, stand.floor - 14)
            )
            canvas.picture(oval(WELL, 1, CREAM if stand.flies else CORAL, 1), x, y, 30)
            canvas.icon(icon, x, y, 20)
            if share < 1:
                canvas.text("?", x + 13, y + 7, 16, GOLD, outline=True)


def paint_warning(canvas: Canvas, forecast: Forecast, area: Box) -> None:
    box = Box.around(area.x, area.top + 28, 470, 42)
    canvas.panel(box, CRIMSON, raised=True)
    canvas.icon("warning", box.left + 28, box.y - 1, 32)
    words = f"Ending this turn {'will' if forecast.loses == 1 else 'may'} lose the game!"
    canvas.text(words, box.x + 18, box.y - 2, 21, WHITE, outline=True)


def place_sentences(screen: ColonyScreen, cell: Cell) -> list[str]:
    sentences = []
    for ant in screen.ants.get(cell, ()):
        definition = screen.content.ants[ant["kind"]]
        sentences += [f"{definition.name}: armor {ant['armor']} of {ant['full_armor']}. {_condition(screen, ant)}"]
        sentences += definition.abilities()
    for kind, bees in groupby(sorted(screen.bees.get(cell, ()), key=lambda bee: bee["kind"]), lambda bee: bee["kind"]):
        crowd, bee = list(bees), screen.content.bees[kind]
        armors = sorted(Counter(each["armor"] for each in crowd).items(), reverse=True)
        if len(crowd) == 1:
            sentences += [f"{bee.name}: armor {armors[0][0]}. {_condition(screen, crowd[0])}"]
        else:
            sentences += [f"{bee.name}: {', '.join(f'{count} with armor {armor}' for armor, count in armors[:6])}."]
        sentences += bee.abilities()
    return sentences


def _condition(screen: ColonyScreen, insect: Json) -> str:
    words = [f"{_STATUS_WORDS[status]} for {counted(left, 'turn')}." for status, left in insect["statuses"].items()]
    words += [_MARK_WORDS[mark] for mark in insect["marks"] if mark in _MARK_WORDS]
    for fate, shares in (("fall", screen.forecast.dies), ("be hit", screen.forecast.hurt)) if screen.forecast else ():
        if share := shares.get(insect["id"]):
            return " ".join([*words, f"{'Will' if share == 1 else 'May'} {fate} this turn."])
    return " ".join(words)
