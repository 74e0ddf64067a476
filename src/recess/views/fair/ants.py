"""The week's ants in figures, in words and on parade."""

from collections.abc import Mapping

from recess.content.catalog import Content
from recess.content.definitions.insects import Ant
from recess.content.words.patches import explained
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import breathing, shadow
from recess.views.kit.geometry import SCREEN, Box, from_middle
from recess.views.kit.palette import CREAM, GOLD
from recess.views.kit.portraits import picture_of
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

_MOST_ON_PARADE = 11


def paint_cost_and_armor(
    canvas: Canvas, ant: Ant, x: float, y: float, size: float, cost_color: str = GOLD, armor_color: str = CREAM
) -> None:
    """On either side of `x`."""
    canvas.icon("food", x - 2.1 * size, y, size * 1.15)
    canvas.text(str(ant.cost), x - 1.4 * size, y, size, cost_color, align="left", room=size * 1.4)
    if ant.has("trick"):
        canvas.text("Trick", x + 0.2 * size, y, size * 0.85, armor_color, align="left", room=size * 2.6)
        return
    canvas.icon("armor", x + 0.7 * size, y, size * 1.15)
    canvas.text(str(ant.armor), x + 1.4 * size, y, size, armor_color, align="left", room=size * 1.4)


def ant_sentences(content: Content, ant: Ant) -> list[str]:
    armor = "" if ant.has("trick") else f" Armor {ant.armor}."
    sentences = [f"Costs {ant.cost} food.{armor}", *explained(content, ant)]
    if gear := ant.portrait.carries:
        sentences.append(f"Gear: {', '.join(content.trash[id].name for id in gear)}.")
    return sentences


def paint_parade(
    ui: Ui,
    content: Content,
    timeline: Timeline,
    ants: Mapping[str, Ant],
    *,
    feet: float,
    size: float,
    x: float = SCREEN.x,
) -> None:
    """The colony in a row, in its gear."""
    kinds = list(ants)[-_MOST_ON_PARADE:]
    for index, kind in enumerate(kinds):
        ant = ants[kind]
        at = x + from_middle(index, len(kinds)) * size * 1.04
        shadow(ui.canvas, at, feet, size * 0.75)
        ui.canvas.figure(picture_of(content, ant.portrait), at, feet, size, scale=breathing(timeline, index))
        box = Box.around(at, feet - size * 0.44, size, size)
        if ui.readable(f"Ant {kind}", box):
            ui.tip(box, ant.name, ant_sentences(content, ant))
