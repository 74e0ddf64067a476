"""What several of the week's pages show."""

from collections.abc import Mapping

from recess.content.catalog import Content
from recess.content.definitions.colony import DRY
from recess.content.definitions.insects import Ant
from recess.content.definitions.terrain import by_letter
from recess.content.patch_words import explained
from recess.state.fair import CrowdState, FairState
from recess.text import counted
from recess.views.colony.danger import danger
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breathing, shadow
from recess.views.kit.geometry import SCREEN, Box, from_middle
from recess.views.kit.palette import CREAM, GOLD, MUTED, PANEL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

_TONIGHT = Box(20, 630, 900, 80)
_MOST_BEES = 7
_MOST_ON_PARADE = 10


def paint_title(canvas: Canvas, title: str, subtitle: str) -> None:
    canvas.text(title, SCREEN.x, 104, 40, GOLD, room=1100, outline=True)
    canvas.text(subtitle, SCREEN.x, 146, 19, CREAM, room=1200, outline=True)


def paint_hearts(canvas: Canvas, left: int, full: int, x: float, y: float, size: float) -> None:
    for heart in range(full):
        canvas.icon("life" if heart < left else "life-lost", x + heart * size * 1.1, y, size)


def paint_cost_and_armor(
    canvas: Canvas, ant: Ant, x: float, y: float, size: float, cost_color: str = GOLD, armor_color: str = CREAM
) -> None:
    """On either side of `x`."""
    canvas.icon("food", x - 2.1 * size, y, size * 1.15)
    canvas.text(str(ant.cost), x - 1.4 * size, y, size, cost_color, align="left", room=size * 1.4)
    canvas.icon("armor", x + 0.7 * size, y, size * 1.15)
    canvas.text(str(ant.armor), x + 1.4 * size, y, size, armor_color, align="left", room=size * 1.4)


def ant_sentences(content: Content, ant: Ant) -> list[str]:
    sentences = [f"Costs {ant.cost} food. Armor {ant.armor}.", *explained(content, ant)]
    if gear := ant.portrait.carries:
        sentences.append(f"Gear: {', '.join(content.trash[id].name for id in gear)}.")
    return sentences


def paint_tonight(ui: Ui, content: Content, state: FairState) -> None:
    canvas = ui.canvas
    box = _TONIGHT
    tonight = state["tonight"]
    tunnels = counted(len(tonight["map"]), "tunnel")
    letters = set("".join(tonight["map"])) - {DRY}
    if grounds := [
        content.grounds[id].name.lower() for letter, id in by_letter(content.grounds).items() if letter in letters
    ]:
        tunnels += f", with {' and '.join(grounds)}"
    canvas.panel(box, PANEL, corner=16)
    canvas.icon("night", box.left + 36, box.y, 46)
    canvas.text("Tonight", box.left + 68, box.y - 15, 22, GOLD, align="left")
    canvas.text(tunnels, box.left + 68, box.y + 14, 16, MUTED, align="left", room=180)
    paint_bees(ui, content, tonight["bees"], Box(box.left + 256, box.top + 6, 510, 68), _MOST_BEES)
    canvas.icon("food", box.right - 96, box.y, 44)
    canvas.text(str(state["food"]), box.right - 68, box.y, 34, GOLD, align="left", room=60)


def paint_bees(ui: Ui, content: Content, crowds: list[CrowdState], row: Box, places: int) -> None:
    """A picture for each kind that comes tonight, the most dangerous first."""
    by_kind: dict[str, list[CrowdState]] = {}
    for crowd in sorted(crowds, key=lambda crowd: -danger(content, crowd["kind"], crowd["armor"])):
        by_kind.setdefault(crowd["kind"], []).append(crowd)
    kinds = list(by_kind)
    shown = kinds if len(kinds) <= places else kinds[: places - 1]
    for index, kind in enumerate(shown):
        box = row.cell(index, places, gap=2)
        count = sum(crowd["count"] for crowd in by_kind[kind])
        ui.canvas.picture(portrait(content, "bee", kind), box.x, box.y - 4, 60)
        badge(ui.canvas, str(count), box.x + 20, box.bottom - 14, 14, GOLD)
        if ui.readable(f"Bee {kind}", box):
            bee = content.bees[kind]
            numbers = ", ".join(f"{crowd['count']} with armor {crowd['armor']}" for crowd in by_kind[kind])
            ui.tip(box, bee.name, [f"{numbers}.", *explained(content, bee)])
    if others := {kind: sum(crowd["count"] for crowd in by_kind[kind]) for kind in kinds[len(shown) :]}:
        box = row.cell(len(shown), places, gap=2)
        ui.canvas.text(f"+{sum(others.values())}", box.x, box.y, 24, CREAM, room=box.width)
        if ui.readable("Other bees", box):
            ui.tip(box, "Other bees", [f"{count} x {content.bees[kind].name}" for kind, count in others.items()])


def paint_parade(
    ui: Ui, content: Content, timeline: Timeline, ants: Mapping[str, Ant], *, feet: float, size: float
) -> None:
    """The colony in a row, in its gear."""
    kinds = list(ants)[-_MOST_ON_PARADE:]
    for index, kind in enumerate(kinds):
        ant = ants[kind]
        x = SCREEN.x + from_middle(index, len(kinds)) * size * 1.04
        shadow(ui.canvas, x, feet, size * 0.75)
        ui.canvas.figure(picture_of(content, ant.portrait), x, feet, size, scale=breathing(timeline, index))
        box = Box.around(x, feet - size * 0.44, size, size)
        if ui.readable(f"Ant {kind}", box):
            ui.tip(box, ant.name, ant_sentences(content, ant))
