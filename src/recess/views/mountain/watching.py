"""In the side panel: the hunters to watch, what the watched one has in mind, and how the searches compare."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from recess.bots.mountain import entrances
from recess.bots.mountain.race import Run
from recess.content.definitions.people import Hunter
from recess.game import Game
from recess.state.mountain import RoomState
from recess.views.kit.canvas import Canvas
from recess.views.kit.geometry import Box
from recess.views.kit.paging import cut_short, page_of
from recess.views.kit.palette import CORAL, CREAM, GOLD, INK, LIME, MUTED, PLUM, WELL
from recess.views.kit.ui import Press, Ui
from recess.views.mountain.hunt import name_of
from recess.views.mountain.panel import LEGEND, LIST, LIST_ROWS, TALLY, paint_list_heading


class _FrontierKind(NamedTuple):
    """What a search keeps its open rooms in."""

    name: str
    rule: str
    newest_first: bool


class _RunEnd(NamedTuple):
    words: str
    color: str


@dataclass(frozen=True, kw_only=True)
class HunterButtons:
    page: int
    watched: str | None
    enabled: bool
    watch: Callable[[str], None]
    stop: Press
    turn_page: Press


_FRONTIERS = {
    "depth-first": _FrontierKind("Stack", "last in, first out", newest_first=True),
    "breadth-first": _FrontierKind("Queue", "first in, first out", newest_first=False),
}
_RUN_ENDS = {"won": _RunEnd("scales", LIME), "lost": _RunEnd("eaten", CORAL), None: _RunEnd("not yet", MUTED)}
_RACE = TALLY._replace(height=LEGEND.bottom - TALLY.top)
_RACE_COLUMNS = {"rooms": _RACE.left + 140, "most open": _RACE.left + 204, "end": _RACE.left + 272}
_HUNTERS = Box(956, 670, 314, 40)
_HUNTERS_A_PAGE = 4


def waiting_rooms(game: Game, search: str) -> list[str]:
    """A search's stack or queue, with the next room first. Other searches keep neither."""
    frontier = _FRONTIERS.get(search)
    if frontier is None:
        return []
    names = [move.removeprefix("enter ") for move in entrances(game)]
    if frontier.newest_first:
        names.reverse()
    return names


def paint_frontier(canvas: Canvas, search: str, waiting: list[str], open_rooms: list[RoomState]) -> None:
    if frontier := _FRONTIERS.get(search):
        paint_list_heading(canvas, frontier.name, frontier.rule)
    else:
        paint_list_heading(canvas, "Open rooms", "in no order")
    names = waiting or [name_of(room) for room in open_rooms]
    shown, rest = cut_short(names, LIST_ROWS)
    for index, name in enumerate(shown):
        row = LIST.cell(index, 1, LIST_ROWS, gap=3)
        is_next = bool(waiting) and index == 0
        canvas.panel(row, GOLD if is_next else CREAM, corner=9)
        canvas.text(name, row.left + 12, row.y, 16, INK, align="left", room=row.width - 76)
        if waiting:
            canvas.text("next" if is_next else str(index + 1), row.right - 12, row.y, 15, PLUM, align="right")
    if rest:
        canvas.text(f"and {len(rest):,} more", LIST.x, LIST.cell(LIST_ROWS - 1, 1, LIST_ROWS).y, 16, MUTED)


def paint_race(canvas: Canvas, runs: list[Run], own_search: str) -> None:
    canvas.panel(_RACE, WELL, rim="none")
    canvas.text("From the top", _RACE.left + 12, _RACE.top + 22, 14, GOLD, align="left")
    for heading, x in _RACE_COLUMNS.items():
        canvas.text(heading, x, _RACE.top + 22, 13, MUTED)
    for index, run in enumerate(runs):
        y = _RACE.top + 56 + 32 * index
        color = GOLD if run.search == own_search else CREAM
        end = _RUN_ENDS[run.outcome]
        canvas.text(run.search.capitalize(), _RACE.left + 12, y, 15, color, align="left", room=108)
        canvas.text(str(run.rooms), _RACE_COLUMNS["rooms"], y, 16, color, room=60)
        canvas.text(str(run.most_open), _RACE_COLUMNS["most open"], y, 16, color, room=60)
        canvas.text(end.words, _RACE_COLUMNS["end"], y, 16, end.color, room=60)


def paint_hunters(ui: Ui, hunters: Mapping[str, Hunter], buttons: HunterButtons) -> None:
    page = page_of(list(hunters), buttons.page, _HUNTERS_A_PAGE)
    ui.canvas.text("Watch a hunter", _HUNTERS.left + 4, _HUNTERS.top - 14, 16, GOLD, align="left")
    if page.pages > 1:
        ui.button("More", Box(_HUNTERS.right - 74, _HUNTERS.top - 29, 74, 27), buttons.turn_page)
    for index, id in enumerate(page.items):
        is_watched = id == buttons.watched
        press = buttons.stop if is_watched else partial(buttons.watch, id)
        ui.button(
            f"Watch {id}",
            _HUNTERS.cell(index, _HUNTERS_A_PAGE, gap=4),
            press if buttons.enabled else None,
            label="Stop" if is_watched else id.capitalize(),
            color=GOLD if is_watched else PLUM,
            tip=f"{hunters[id].name}. {hunters[id].description}",
        )
