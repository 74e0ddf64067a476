"""The pages of the day: the morning's plan, the choice of a depth, and the choice of a recruit."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, cast

from recess.content.definitions.fair import Depth
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.yard import Yard
from recess.views.fair.pieces import (
    ant_sentences,
    paint_bees,
    paint_numbers,
    paint_onward,
    paint_parade,
    paint_title,
    paint_tonight,
)
from recess.views.kit.decorations import breath
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, LIME, MUTED, PANEL, PURPLE, WELL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.svg import TITLE, glow, part
from recess.views.kit.ui import Ui
from recess.views.mountain.words import size_of

if TYPE_CHECKING:
    from recess.views.fair.screen import FairScreen

_DAWN, _DUSK = "#9a8f94", "#5a4c6a"


def paint_morning(screen: FairScreen, ui: Ui) -> None:
    canvas, content, level, state = ui.canvas, screen.content, screen.level, screen.state
    day, tonight = level.days[state["day"]], state["tonight"]
    yard, last = cast(Yard, content.level(f"yard.{day.yard}")), state["day"] + 1 == len(level.days)
    canvas.backdrop(TITLE, tint=_DAWN)
    paint_title(ui, day.name, "Win tonight, and the project goes to the fair." if last else "Today's plan")
    plans = (
        ("sun", "Recess", f"{yard.description} Your grade buys food, and your trash is gear."),
        (
            "mountain",
            "After school",
            "Find the golden scales to recruit an ant. The Wumpus takes a piece of your trash.",
        ),
        ("night", "Night", f"{tonight['description']} A lost night costs a heart."),
    )
    cards = [Box(70, 176, 1140, 296).cell(index, len(plans), gap=20) for index in range(len(plans))]
    for card, (icon, title, words) in zip(cards, plans, strict=True):
        canvas.panel(card, PANEL, corner=16)
        canvas.icon(icon, card.left + 44, card.top + 40, 48)
        canvas.text(title, card.left + 80, card.top + 40, 28, GOLD, align="left")
        canvas.panel(Box(card.left + 16, card.top + 74, card.width - 32, 116), WELL, rim="none")
        ui.prose(words, Box(card.left + 20, card.top + 200, card.width - 40, 88), 17)
    people = [("teacher", yard.teacher), *(("classmate", id) for id in yard.classmates[1:4])]
    rows = ([portrait(content, *person) for person in people], [part("icons/scales"), part("bodies/wumpus")])
    for card, pictures in zip(cards, rows, strict=False):
        for index, picture in enumerate(pictures):
            canvas.picture(picture, card.x + (index - (len(pictures) - 1) / 2) * 82, card.top + 132, 88)
    kinds = min(5, len({crowd["kind"] for crowd in tonight["bees"]})) or 1
    paint_bees(screen, ui, Box.around(cards[2].x, cards[2].top + 132, 64 * kinds, 76), kinds, 1)
    paint_parade(screen, ui, 610, 112)
    paint_onward(screen, ui, "To the yard", "sun")


def paint_trailhead(screen: FairScreen, ui: Ui) -> None:
    canvas, depths = ui.canvas, screen.level.depths
    canvas.backdrop(TITLE, tint=_DUSK)
    paint_title(ui, "How deep will you go?", "Find the golden scales, and one of that depth's ants joins your colony.")
    for index, (depth, offers) in enumerate(zip(depths, screen.state["offers"], strict=True)):
        card = Box.around(SCREEN.x, 394, min(1240, 380 * len(depths)), 440).cell(index, len(depths), gap=16)
        mountain = cast(Mountain, screen.content.level(f"mountain.{depth.mountain}"))
        canvas.panel(card, PANEL, corner=16)
        canvas.text(mountain.name, card.x, card.top + 34, 28, GOLD, room=card.width - 30)
        canvas.text(size_of(mountain), card.x, card.top + 66, 17, CREAM, room=card.width - 30)
        canvas.text(_training(depth), card.x, card.top + 92, 16, LIME, room=card.width - 30)
        for row, kind in enumerate(offers):
            box, ant = (
                Box(card.left + 14, card.top + 112 + 84 * row, card.width - 28, 78),
                screen.outfitter.ant(kind, depth),
            )
            canvas.panel(box, WELL, rim="none")
            canvas.picture(picture_of(screen.content, ant.portrait), box.left + 42, box.y, 70)
            canvas.text(ant.name, box.left + 84, box.top + 20, 20, align="left", room=box.width - 190)
            paint_numbers(canvas, ant, box.right - 50, box.top + 20, 17, (GOLD, CREAM))
            ui.prose(" ".join(ant.abilities()), Box(box.left + 84, box.top + 36, box.width - 92, 38), 13, MUTED)
            if ui.readable(f"{kind} at {index}", box):
                ui.tip(box, ant.name, ant_sentences(screen, ant))
        button, climb = Box(card.left + 14, card.bottom - 68, card.width - 28, 54), f"climb {index}"
        ui.button(climb, button, partial(screen.attempt, climb), label="Go in", icon="down", color=PURPLE)
    paint_tonight(screen, ui)


def paint_recruiting(screen: FairScreen, ui: Ui) -> None:
    canvas, found_at = ui.canvas, screen.state["diary"][-1]["depth"]
    offers = screen.state["offers"][found_at]
    canvas.backdrop(TITLE, tint=_DUSK)
    paint_title(ui, "Who follows the scales home?", "The one that you choose stays for the rest of the week.")
    for index, kind in enumerate(offers):
        card = Box.around(SCREEN.x, 394, 380 * len(offers), 440).cell(index, len(offers), gap=16)
        ant, recruit = screen.outfitter.ant(kind, screen.level.depths[found_at]), f"recruit {kind}"
        canvas.panel(card, PANEL, corner=16)
        canvas.text(ant.name, card.x, card.top + 34, 28, GOLD, room=card.width - 30)
        canvas.picture(glow(GOLD), card.x, card.top + 136, 220, opacity=0.35)
        stretch = (1, 1 + 0.02 * breath(screen.timeline, index))
        canvas.figure(picture_of(screen.content, ant.portrait), card.x, card.top + 200, 150, scale=stretch)
        paint_numbers(canvas, ant, card.x, card.top + 228, 24, (GOLD, CREAM))
        words = Box(card.left + 20, card.top + 252, card.width - 40, 72)
        below = ui.prose(" ".join(ant.abilities()), words, 17, CREAM, "center")
        ui.prose(ant.description, words._replace(top=below + 4, height=card.bottom - 74 - below), 15, MUTED, "center")
        button = Box(card.left + 14, card.bottom - 68, card.width - 28, 54)
        ui.button(recruit, button, partial(screen.attempt, recruit), label="Recruit", icon="plus", color=LEAF)
    paint_tonight(screen, ui)


def _training(depth: Depth) -> str:
    perks = [f"armor +{depth.armor}"] * bool(depth.armor) + [f"cost -{depth.discount}"] * bool(depth.discount)
    return f"Its ants get {' and '.join(perks)}" if perks else "Its ants are ordinary"
