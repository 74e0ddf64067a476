"""What the middle of the side panel shows: an expedition's kit, or else the lists of a hunt."""

from typing import NamedTuple

from recess.bots.mountain.race import Run
from recess.content.catalog import Content
from recess.state.mountain import MountainState
from recess.views.kit.ui import Ui
from recess.views.mountain import expedition_panel, panel
from recess.views.mountain.hunt import HuntPosition
from recess.views.mountain.watching import paint_frontier, paint_race


class SearchShown(NamedTuple):
    """That of the hunter who is watched, or else the player's own."""

    way: str
    waiting: list[str]
    race: list[Run]
    is_watched: bool


def paint_kit(ui: Ui, content: Content, state: MountainState, flags: int) -> None:
    expedition = state["expedition"]
    assert expedition and state["pyramid"]
    expedition_panel.paint_lantern(ui, expedition)
    expedition_panel.paint_counts(ui.canvas, expedition, state["pyramid"], flags)
    expedition_panel.paint_bag(ui, content, expedition)
    panel.paint_legend(ui.canvas, is_pyramid=True)


def paint_lists(ui: Ui, state: MountainState, hunt: HuntPosition, search: SearchShown, flags: int) -> None:
    shows_race = bool(search.race) and (search.is_watched or hunt.is_over)
    if search.is_watched and not hunt.is_over:
        paint_frontier(ui.canvas, search.way, search.waiting, hunt.open_rooms)
    elif hunt.is_pyramid:
        panel.paint_way_back(ui.canvas, hunt)
    else:
        panel.paint_report(ui, state, tall=not shows_race)
    if shows_race:
        paint_race(ui.canvas, search.race, search.way)
        return
    panel.paint_legend(ui.canvas, is_pyramid=hunt.is_pyramid)
    if pyramid := state["pyramid"]:
        panel.paint_tally(ui.canvas, state, pyramid, flags)
