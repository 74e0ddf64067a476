from typing import NamedTuple

from recess.content.definitions.base import Level
from recess.content.definitions.colony import Colony
from recess.content.definitions.fair import Fair
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.yard import Yard
from recess.game import Game
from recess.saves.session import Session
from recess.text import counted
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, INK, PLUM, WHITE
from recess.views.kit.portraits import portrait
from recess.views.kit.svg import part
from recess.views.kit.ui import Press, Ui
from recess.views.menus.campaign import CampaignScreen
from recess.views.menus.custom import CUSTOM_WORLDS, CustomScreen
from recess.views.menus.seed import SeededMenu
from recess.views.mountain.words import size_of
from recess.views.shell.menu import BODY, FOOT
from recess.views.shell.window import RecessWindow
from recess.views.worlds import WORLD_VIEWS, open_session

_FAIR_ICONS = ("icons/sun", "icons/award", "icons/skull")
_BY = "\N{MULTIPLICATION SIGN}"


class Card(NamedTuple):
    name: str
    description: str
    picture: str
    facts: str
    press: Press


class LevelsScreen(SeededMenu):
    """A world's campaigns, and then the levels that are open from the start."""

    def __init__(self, window: RecessWindow, world: str) -> None:
        super().__init__(window)
        self.world, self.heading = world, WORLD_VIEWS[world].name
        self.content_changed()
        self.focus = next(iter(self._titles), None)

    def content_changed(self) -> None:
        content = self.window.content
        campaigns = [
            id for id, campaign in content.campaigns.items() if campaign.levels[0].startswith(f"{self.world}.")
        ]
        self._titles = [*(f"campaign.{id}" for id in campaigns), *content.free_levels(self.world)]

    def paint_body(self, ui: Ui) -> None:
        window, canvas, color = self.window, ui.canvas, WORLD_VIEWS[self.world].color
        for index, title in enumerate(self.paged(ui, self._titles, 9)):
            card, box = self._card(title, index), BODY.cell(index, 3, 3, gap=16)
            canvas.panel(box, WHITE if ui.points_at(title, box) else CREAM, corner=14, raised=True)
            canvas.panel(Box(box.left + 12, box.top + 12, 104, box.height - 28), color, rim="none")
            canvas.picture(card.picture, box.left + 64, box.y - 2, 96)
            left, room = box.left + 130, box.width - 144
            canvas.text(card.name, left, box.top + 30, 24, INK, align="left", room=room)
            ui.prose(card.description, Box(left, box.top + 50, room, 70), 16, PLUM)
            canvas.text(card.facts, left, box.bottom - 25, 15, INK, align="left", room=room)
            ui.spot(title, box, card.press)
        if self.world in CUSTOM_WORLDS:
            box = FOOT._replace(left=FOOT.right - 230, width=230)
            ui.button("Custom game", box, lambda: window.push(CustomScreen(window, self.world, self.seed)), icon="gear")

    def _card(self, title: str, index: int) -> Card:
        window, (kind, _, id) = self.window, title.partition(".")
        if kind == "campaign":
            campaign = window.content.campaigns[id]
            facts = f"Campaign: {window.profile.progress.total(campaign)} of {3 * len(campaign.levels)} stars"
            return Card(
                campaign.name,
                campaign.description,
                part("icons/star"),
                facts,
                lambda: window.push(CampaignScreen(window, id)),
            )
        level = window.content.level(title)
        picture, facts = self._summary(level, index)
        if isinstance(level, Colony) and level.endless:
            facts = f"Your best: {counted(window.profile.progress.best(title), 'turn')}"
        elif window.profile.progress.stars(title).won:
            facts = f"Won. {facts}"
        return Card(
            level.name,
            level.description,
            picture,
            facts,
            lambda: open_session(window, Session(Game(window.content, title, self.seed))),
        )

    def _summary(self, level: Level, index: int) -> tuple[str, str]:
        """A picture that tells levels apart, and its size in a few words."""
        content = self.window.content
        if isinstance(level, Colony):
            bees = counted(sum(wave.count for wave in level.waves), "bee")
            facts = f"{len(level.rows)} {_BY} {len(level.rows[0])}, {level.food} food, {bees}"
            ants = level.ants or tuple(content.ants)
            return portrait(content, "ant", ants[index % len(ants)]), facts
        if isinstance(level, Yard):
            facts = f"{len(level.ground)} {_BY} {len(level.ground[0])}, {counted(len(level.classmates), 'classmate')}"
            icon = "icons/players" if level.players > 1 else "icons/bell"
            return part(icon) if level.bell else portrait(content, "classmate", level.classmates[-1]), facts
        if isinstance(level, Fair):
            return part(
                _FAIR_ICONS[index % len(_FAIR_ICONS)]
            ), f"{counted(len(level.days), 'day')}, bees at {level.toughness}%"
        assert isinstance(level, Mountain)
        if level.pyramid:
            return part("icons/stench" if index % 2 else "icons/echo"), size_of(level)
        return part("bodies/wumpus") if level.wumpuses else portrait(content, "hunter", level.hunter), size_of(level)
