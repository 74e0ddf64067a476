"""The night to come: its tunnels, its bees and its food."""

from recess.content.catalog import Content
from recess.content.definitions.colony import DRY
from recess.content.definitions.terrain import by_letter
from recess.content.words.patches import explained
from recess.state.fair import CrowdState, TonightState
from recess.text import counted
from recess.views.colony.danger import danger
from recess.views.kit.decorations import badge
from recess.views.kit.geometry import Box
from recess.views.kit.paging import cut_short
from recess.views.kit.palette import CREAM, GOLD, MUTED, PANEL
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui

TONIGHT = Box(20, 630, 900, 80)
_MOST_BEES = 7


def paint_tonight(ui: Ui, content: Content, tonight: TonightState, food: int) -> None:
    canvas = ui.canvas
    box = TONIGHT
    tunnels = counted(len(tonight["map"]), "tunnel")
    letters = set("".join(tonight["map"])) - {DRY}
    ids = [id for letter, id in by_letter(content.grounds).items() if letter in letters]
    if grounds := [content.grounds[id].name.lower() for id in ids]:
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
