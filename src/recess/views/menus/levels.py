from functools import partial
from typing import NamedTuple

from recess.game import Game
from recess.saves.session import Session
from recess.text import counted
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, INK, PLUM, WHITE
from recess.views.kit.svg import part
from recess.views.kit.ui import Press, Ui
from recess.views.menus.campaign import CampaignScreen
from recess.views.menus.custom import CustomScreen
from recess.views.menus.seed import SeededMenu
from recess.views.shell.menu import BODY, corner_button
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session, view_of

_COLUMNS = 3
_ROWS = 3


class LevelCard(NamedTuple):
    name: str
    description: str
    picture: str
    facts: str
    press: Press


class LevelsScreen(SeededMenu):
    """A world's campaigns, and then the levels that are open from the start."""

    def __init__(self, window: RecessWindow, world: str) -> None:
        super().__init__(window)
        self._world = world
        self._view = view_of(world)
        self.content_changed()
        self.focus = next(iter(self._titles), None)

    def content_changed(self) -> None:
        self._theme = self.window.content.themes[self._world]
        self.heading = self._theme.name
        self._titles = sorted(self.window.content.menu_of(self._world), key=self._can_wait)

    def _can_wait(self, title: str) -> bool:
        """For a later page."""
        if title.startswith("campaign."):
            return False
        content = self.window.content
        return not self._view.summarise(content, content.level(title), 0).comes_first

    def paint_body(self, ui: Ui) -> None:
        for index, title in enumerate(self.paged(ui, self._titles, _COLUMNS * _ROWS)):
            card = self.card_for(title, index)
            paint_card(ui, title, card, BODY.cell(index, _COLUMNS, _ROWS, gap=16), self._theme.color)
        if not self._titles:
            ui.label("A mod hides every level of this world.", BODY.x, BODY.y, 22, room=BODY.width)
        elif make_game := self._view.custom_game:
            custom_screen = partial(CustomScreen, self.window, self._world, make_game, self.seed)
            ui.button("Custom game", corner_button(230), lambda: self.window.push(custom_screen()), icon="gear")

    def card_for(self, title: str, index: int) -> LevelCard:
        kind, _, id = title.partition(".")
        return self._campaign_card(id) if kind == "campaign" else self._level_card(title, index)

    def _campaign_card(self, id: str) -> LevelCard:
        campaign = self.window.content.campaigns[id]
        stars = self.window.profile.progress.total(self.window.content, campaign)
        facts = f"Campaign: {stars} of {3 * len(campaign.levels)} stars"
        press = partial(self._open_campaign, id)
        return LevelCard(campaign.name, campaign.description, part("icons/star"), facts, press)

    def _level_card(self, title: str, index: int) -> LevelCard:
        progress = self.window.profile.progress
        level = self.window.content.level(title)
        summary = self._view.summarise(self.window.content, level, index)
        facts = summary.facts
        name = self.window.content.progress_name(title)
        if summary.endless:
            facts = f"Your best: {counted(progress.best(name), 'turn')}"
        elif progress.stars(name).won:
            facts = f"Won. {facts}"
        return LevelCard(level.name, level.description, summary.picture, facts, partial(self._start, title))

    def _open_campaign(self, id: str) -> None:
        self.window.push(CampaignScreen(self.window, id))

    def _start(self, level: str) -> None:
        open_session(self.window, Session(Game(self.window.content, level, self.seed)))


def paint_card(ui: Ui, title: str, card: LevelCard, box: Box, color: str) -> None:
    canvas = ui.canvas
    left = box.left + 130
    room = box.width - 144
    canvas.panel(box, WHITE if ui.points_at(title, box) else CREAM, corner=14, raised=True)
    canvas.panel(Box(box.left + 12, box.top + 12, 104, box.height - 28), color, rim="none")
    canvas.picture(card.picture, box.left + 64, box.y - 2, 96)
    canvas.text(card.name, left, box.top + 30, 24, INK, align="left", room=room)
    ui.prose(card.description, Box(left, box.top + 50, room, box.height - 90), 16, PLUM)
    ui.label(card.facts, left, box.bottom - 25, 15, INK, align="left", room=room)
    ui.spot(title, box, card.press)
