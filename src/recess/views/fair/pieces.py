"""What several of the week's pages show."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from recess.content.catalog import Content
from recess.content.definitions.colony import DRY
from recess.content.definitions.insects import Ant
from recess.content.definitions.terrain import by_letter
from recess.content.patch_words import explained
from recess.state.fair import AwardState, CrowdState, TonightState
from recess.text import counted
from recess.views.colony.danger import danger
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, breathing, shadow
from recess.views.kit.geometry import SCREEN, Box, from_middle
from recess.views.kit.paging import cut_short, page_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, MUTED, NIGHT, PANEL, WELL
from recess.views.kit.portraits import picture_of, portrait
from recess.views.kit.timeline import Timeline
from recess.views.kit.ui import Ui

T = TypeVar("T")
DAWN = "#9a8f94"
DUSK = "#5a4c6a"
TONIGHT = Box(20, 630, 900, 80)
_MOST_BEES = 7
_MOST_ON_PARADE = 11


class Section:
    """A titled part of the evening's page, with pages of its own if it needs them."""

    def __init__(self, box: Box, title: str) -> None:
        self.inside = Box(box.left + 10, box.top + 46, box.width - 20, box.height - 56)
        self._box = box
        self._title = title
        self._page = 0

    def paint(self, ui: Ui, items: Sequence[T], per_page: int) -> Sequence[T]:
        """Returns this page's share of the items."""
        box = self._box
        ui.canvas.panel(box, NIGHT, rim="none", corner=16, opacity=0.45)
        ui.canvas.text(self._title, box.left + 16, box.top + 24, 22, GOLD, align="left", outline=True)
        page = page_of(items, self._page, per_page)
        if page.pages > 1:
            button = Box(box.right - 102, box.top + 6, 92, 36)
            ui.button(
                f"More: {self._title}", button, self._turn, label=f"{page.number + 1} / {page.pages}", icon="next"
            )
        return page.items

    def _turn(self) -> None:
        self._page += 1


def card_of(index: int, count: int, widest: float = 380) -> Box:
    """One of a row of choices."""
    return Box.around(SCREEN.x, 394, min(1240, widest * count), 440).cell(index, count, gap=16)


def button_on(card: Box) -> Box:
    return Box(card.left + 14, card.bottom - 68, card.width - 28, 54)


def paint_title(canvas: Canvas, title: str, subtitle: str) -> None:
    canvas.text(title, SCREEN.x, 104, 40, GOLD, room=1100, outline=True)
    canvas.text(subtitle, SCREEN.x, 146, 19, CREAM, room=1200, outline=True)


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


def paint_tonight(ui: Ui, content: Content, tonight: TonightState, food: int) -> None:
    canvas = ui.canvas
    box = TONIGHT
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
    canvas.text(str(food), box.right - 68, box.y, 34, GOLD, align="left", room=60)


def paint_bees(ui: Ui, content: Content, crowds: list[CrowdState], row: Box, places: int, of: str = "") -> None:
    """A picture for each kind that comes tonight, the most dangerous first. `of` tells two rows apart."""
    by_kind: dict[str, list[CrowdState]] = {}
    for crowd in sorted(crowds, key=lambda crowd: -danger(content, crowd["kind"], crowd["armor"])):
        by_kind.setdefault(crowd["kind"], []).append(crowd)
    counts = {kind: sum(crowd["count"] for crowd in alike) for kind, alike in by_kind.items()}
    shown, rest = cut_short(list(by_kind), places)
    for index, kind in enumerate(shown):
        box = row.cell(index, places, gap=2)
        ui.canvas.picture(portrait(content, "bee", kind), box.x, box.y - 4, 60)
        badge(ui.canvas, str(counts[kind]), box.x + 20, box.bottom - 14, 14, GOLD)
        if ui.readable(f"Bee {kind} {of}".strip(), box):
            bee = content.bees[kind]
            numbers = ", ".join(f"{crowd['count']} with armor {crowd['armor']}" for crowd in by_kind[kind])
            ui.tip(box, bee.name, [f"{numbers}.", *explained(content, bee)])
    if rest:
        box = row.cell(len(shown), places, gap=2)
        ui.canvas.text(f"+{sum(counts[kind] for kind in rest)}", box.x, box.y, 24, CREAM, room=box.width)
        if ui.readable(f"Other bees {of}".strip(), box):
            ui.tip(box, "Other bees", [f"{counts[kind]} x {content.bees[kind].name}" for kind in rest])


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


def paint_award(ui: Ui, board: Box, award: AwardState | None, *, won: bool) -> None:
    """With the ground of its board."""
    if award is None:
        award = AwardState(name="The project lives!" if won else "The bees won", remark="")
    left = board.left + 136
    room = board.width - 160
    color = GOLD if won else CORAL
    ui.canvas.panel(board, PANEL, rim=GOLD if won else WELL, corner=20, opacity=0.96)
    ui.canvas.icon("award" if won else "life-lost", board.left + 70, board.top + 62, 96)
    ui.canvas.text(award["name"], left, board.top + 40, 38, color, align="left", room=room, outline=True)
    ui.prose(award["remark"], Box(left, board.top + 68, room, 48), 18)
