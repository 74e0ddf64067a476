"""What several of the week's pages show."""

from __future__ import annotations

from typing import TYPE_CHECKING

from recess.content.definitions.things import Ant
from recess.text import counted
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breath, shadow
from recess.views.kit.geometry import SCREEN, Box
from recess.views.kit.palette import CREAM, GOLD, LEAF, MUTED, PANEL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.fair.screen import FairScreen

ONWARD, TONIGHT = Box(1010, 640, 250, 66), Box(20, 630, 900, 80)
_MOST_BEES, _MOST_ON_PARADE = 7, 10


def paint_title(ui: Ui, title: str, subtitle: str) -> None:
    ui.canvas.text(title, SCREEN.x, 104, 40, GOLD, room=1100, outline=True)
    ui.canvas.text(subtitle, SCREEN.x, 146, 19, CREAM, room=1200, outline=True)


def paint_onward(screen: FairScreen, ui: Ui, name: str, icon: str) -> None:
    if not screen.replay_controls:
        ui.button("Go on", ONWARD, lambda: screen.attempt("next"), label=name, icon=icon, color=LEAF)


def paint_hearts(canvas: Canvas, left: int, full: int, x: float, y: float, size: float) -> None:
    for heart in range(full):
        canvas.icon("life" if heart < left else "life-lost", x + heart * size * 1.1, y, size)


def paint_numbers(canvas: Canvas, ant: Ant, x: float, y: float, size: float, colors: tuple[str, str]) -> None:
    """Cost and armor, on either side of `x`."""
    for left, icon, number, color in zip((-2.1, 0.7), ("food", "armor"), (ant.cost, ant.armor), colors, strict=True):
        canvas.icon(icon, x + left * size, y, size * 1.15)
        canvas.text(str(number), x + (left + 0.7) * size, y, size, color, align="left", room=size * 1.4)


def ant_sentences(screen: FairScreen, ant: Ant) -> list[str]:
    gear = [screen.content.trash[id].name for id in ant.portrait.carries or ()]
    return [f"Costs {ant.cost} food. Armor {ant.armor}.", *ant.abilities(), *[f"Gear: {', '.join(gear)}."] * bool(gear)]


def paint_tonight(screen: FairScreen, ui: Ui) -> None:
    canvas, tonight, box = ui.canvas, screen.state["tonight"], TONIGHT
    canvas.panel(box, PANEL, corner=16)
    canvas.icon("night", box.left + 36, box.y, 46)
    canvas.text("Tonight", box.left + 68, box.y - 15, 22, GOLD, align="left")
    wet = ", with water" * any("~" in row for row in tonight["map"])
    canvas.text(
        counted(len(tonight["map"]), "tunnel") + wet, box.left + 68, box.y + 14, 16, MUTED, align="left", room=180
    )
    paint_bees(screen, ui, Box(box.left + 256, box.top + 6, 510, 68), _MOST_BEES, 1)
    canvas.icon("food", box.right - 96, box.y, 44)
    canvas.text(str(screen.state["food"]), box.right - 68, box.y, 34, GOLD, align="left", room=60)


def paint_bees(screen: FairScreen, ui: Ui, area: Box, columns: int, rows: int) -> None:
    """A picture for each kind that comes tonight, toughest first."""
    crowds = sorted(screen.state["tonight"]["bees"], key=lambda crowd: -crowd["armor"])
    for index, kind in enumerate(list(dict.fromkeys(crowd["kind"] for crowd in crowds))[: columns * rows]):
        box, bee = area.cell(index, columns, rows, gap=2), screen.content.bees[kind]
        own = [crowd for crowd in crowds if crowd["kind"] == kind]
        ui.canvas.picture(portrait(screen.content, "bee", kind), box.x, box.y - 4, 60)
        badge(ui.canvas, str(sum(crowd["count"] for crowd in own)), box.x + 20, box.bottom - 14, 14, GOLD)
        if ui.readable(f"Bee {kind}", box):
            numbers = ", ".join(f"{crowd['count']} with armor {crowd['armor']}" for crowd in own)
            ui.tip(box, bee.name, [f"{numbers}.", *bee.abilities()])


def paint_parade(screen: FairScreen, ui: Ui, feet: float, size: float) -> None:
    """The colony in a row, in its gear."""
    ants = screen.ants[-_MOST_ON_PARADE:]
    for index, (kind, ant) in enumerate(ants):
        x = SCREEN.x + (index - (len(ants) - 1) / 2) * size * 1.04
        shadow(ui.canvas, x, feet, size * 0.75)
        picture = picture_of(screen.content, ant.portrait)
        ui.canvas.figure(picture, x, feet, size, scale=(1, 1 + 0.02 * breath(screen.timeline, index)))
        if ui.readable(f"Ant {kind}", box := Box.around(x, feet - size * 0.44, size, size)):
            ui.tip(box, ant.name, ant_sentences(screen, ant))
