"""In the side panel: the hunters to watch, what the watched one has in mind, and how the searches compare."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from recess.bots.race import Run
from recess.views.kit.geometry import Box
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LIME, MUTED, PLUM, WELL
from recess.views.kit.ui import Ui

if TYPE_CHECKING:
    from recess.views.mountain.screen import MountainScreen

_HUNTERS_A_PAGE, _ROWS = 4, 7
_FRONTIERS = {
    "depth-first": ("Stack", "last in, first out", -1),
    "breadth-first": ("Queue", "first in, first out", 1),
}
"""By search: what it keeps its open rooms in, how that works, and which way the list of moves is read."""
_ENDINGS = {"won": ("scales", LIME), "lost": ("eaten", CORAL), None: ("not yet", MUTED)}


def paint_heading(ui: Ui, box: Box, title: str, aside: str) -> None:
    ui.canvas.text(title, box.left + 4, box.top - 18, 22, GOLD, align="left")
    ui.canvas.text(aside, box.right - 4, box.top - 16, 15, MUTED, align="right", room=160)


def waiting_rooms(screen: MountainScreen) -> list[str]:
    """The watched hunter's stack or queue, with the next room first. Other hunters keep neither."""
    if not (screen.bot and (frontier := _FRONTIERS.get(_search(screen)))):
        return []
    return [move.removeprefix("enter ") for move in screen.game.moves()[:: frontier[2]]]


def paint_frontier(screen: MountainScreen, ui: Ui, box: Box) -> None:
    title, aside, _ = _FRONTIERS.get(_search(screen), ("Open rooms", "in no order", 1))
    waiting = waiting_rooms(screen)
    names = waiting or [room["name"] for room in screen.open_rooms]
    paint_heading(ui, box, title, aside)
    shown = names if len(names) <= _ROWS else names[: _ROWS - 1]
    for index, name in enumerate(shown):
        row, is_next = box.cell(index, 1, _ROWS, gap=3), bool(waiting) and index == 0
        ui.canvas.panel(row, GOLD if is_next else CREAM, corner=9)
        ui.canvas.text(name, row.left + 12, row.y, 16, INK, align="left", room=row.width - 76)
        if waiting:
            ui.canvas.text("next" if is_next else str(index + 1), row.right - 12, row.y, 15, PLUM, align="right")
    if more := len(names) - len(shown):
        ui.canvas.text(f"and {more:,} more", box.x, box.cell(_ROWS - 1, 1, _ROWS).y, 16, MUTED)


def paint_race(screen: MountainScreen, ui: Ui, box: Box, runs: list[Run]) -> None:
    canvas, columns = ui.canvas, (box.left + 140, box.left + 204, box.left + 272)
    canvas.panel(box, WELL, rim="none")
    canvas.text("From the top", box.left + 12, box.top + 22, 14, GOLD, align="left")
    for x, title in zip(columns, ("rooms", "most open", "end"), strict=True):
        canvas.text(title, x, box.top + 22, 13, MUTED)
    for index, run in enumerate(runs):
        y, (ending, color) = box.top + 56 + 32 * index, _ENDINGS[run.outcome]
        own = GOLD if run.search == _search(screen) else CREAM
        canvas.text(run.search.capitalize(), box.left + 12, y, 15, own, align="left", room=108)
        for x, text, shade in zip(columns, (run.rooms, run.most_open, ending), (own, own, color), strict=True):
            canvas.text(str(text), x, y, 16, shade, room=60)


def paint_hunters(screen: MountainScreen, ui: Ui, row: Box) -> None:
    hunters, _, pages = page_of(list(screen.content.hunters.items()), screen.page, _HUNTERS_A_PAGE)
    ui.canvas.text("Watch a hunter", row.left + 4, row.top - 14, 16, GOLD, align="left")
    if pages > 1:
        ui.button("More", Box(row.right - 74, row.top - 29, 74, 27), partial(screen.act_on_board, "page-on"))
    for index, (id, hunter) in enumerate(hunters):
        watched = screen.bot is not None and screen.hunter == id
        press = None if screen.game.outcome else screen.take_over if watched else partial(screen.watch, id)
        label, tip = "Stop" if watched else id.capitalize(), f"{hunter.name}. {hunter.description}"
        box = row.cell(index, _HUNTERS_A_PAGE, gap=4)
        ui.button(f"Watch {id}", box, press, label=label, color=GOLD if watched else PLUM, tip=tip)


def _search(screen: MountainScreen) -> str:
    return screen.content.hunters[screen.hunter].searches
