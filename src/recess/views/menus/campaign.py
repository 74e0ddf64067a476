"""A campaign's map: a trail that winds through its levels."""

from functools import partial

from recess.game import Game
from recess.saves.progress import CAMPAIGN_SEED
from recess.saves.session import Session
from recess.views.kit.decorations import badge, star
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, LEAF, MUTED, NIGHT, PANEL, PLUM, WELL, WHITE
from recess.views.kit.svg import oval
from recess.views.kit.ui import Press, Ui
from recess.views.menus.campaign_art import LEVELS_A_PAGE, emblems, spot, trail
from recess.views.play.result import star_names
from recess.views.shell.menu import Menu
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session

_PAGE = Box(930, 104, 322, 590)


class CampaignScreen(Menu):
    def __init__(self, window: RecessWindow, id: str) -> None:
        super().__init__(window)
        self._id, self.campaign = id, window.content.campaigns[id]
        self.content_changed()

    def content_changed(self) -> None:
        content = self.window.content
        self.campaign = content.campaigns.get(self._id, self.campaign.model_copy(update={"levels": ()}))
        self.heading, self._emblems = self.campaign.name, emblems(content, self.campaign)
        self.on_show_view()

    def on_show_view(self) -> None:
        """The first level that is not won yet is the one to look at."""
        progress, levels = self.window.profile.progress, self.campaign.levels
        self._open = progress.open_levels(self.campaign)
        self.chosen = self.focus = next(
            (level for level in levels if not progress.stars(level).won), [*levels, None][0]
        )
        self.page = levels.index(self.chosen) // LEVELS_A_PAGE if self.chosen else 0

    def sequel(self, level: str) -> Press | None:
        levels = self.campaign.levels
        following = levels[levels.index(level) + 1 :][:1] if level in levels else ()
        opened = following and following[0] in self.window.profile.progress.open_levels(self.campaign)
        return partial(self._start, following[0]) if opened else None

    def paint_body(self, ui: Ui) -> None:
        canvas, progress, levels = (
            ui.canvas,
            self.window.profile.progress,
            self.paged(ui, self.campaign.levels, LEVELS_A_PAGE),
        )
        canvas.backdrop(trail("".join(levels[:1]).partition(".")[0], len(levels)))
        for index, level in enumerate(levels):
            (x, y), opened = spot(index, len(levels)), level in self._open
            box = Box.around(x, y, 84, 84)
            self.chosen = level if ui.points_at(level, box) else self.chosen
            canvas.picture(oval(CREAM if opened else PLUM, 1, GOLD if level == self.chosen else INK, 1), x, y, 84)
            canvas.picture(self._emblems[level], x, y - 2, 62, tint=WHITE if opened else NIGHT)
            badge(canvas, str(self.page * LEVELS_A_PAGE + index + 1), x - 32, y - 32, 13, GOLD if opened else MUTED)
            for place, earned in enumerate(progress.stars(level) if opened else ()):
                star(canvas, x + 25 * (place - 1), y + 46 + 4 * (place == 1), 28, earned=earned)
            ui.spot(level, box, partial(self._start, level))
        total = progress.total(self.campaign)
        star(canvas, 1130, 56, 40, earned=True)
        canvas.text(f"{total} / {3 * len(self.campaign.levels)}", 1156, 58, 24, align="left", room=110, outline=True)
        if self.chosen:
            self._paint_page(ui, self.chosen)

    def _paint_page(self, ui: Ui, title: str) -> None:
        canvas, level, left, room = ui.canvas, self.window.content.level(title), _PAGE.left + 20, _PAGE.width - 40
        canvas.panel(_PAGE, PANEL, corner=16)
        canvas.text(level.name, _PAGE.x, _PAGE.top + 38, 28, GOLD, room=room, outline=True)
        canvas.picture(
            self._emblems[title], _PAGE.x, _PAGE.top + 140, 140, tint=WHITE if title in self._open else NIGHT
        )
        ui.prose(level.description, Box(left, _PAGE.top + 222, room, 84), 18, CREAM, "center")
        for index, (name, earned) in enumerate(
            zip(star_names(level), self.window.profile.progress.stars(title), strict=True)
        ):
            row = Box(left, _PAGE.top + 316 + 62 * index, room, 56)
            canvas.panel(row, WELL, rim="none")
            star(canvas, row.left + 26, row.y, 34, earned=earned)
            height = min(48, ui.height_of(name, 16, room - 62))
            ui.prose(name, Box(row.left + 52, row.y - height / 2, room - 62, height), 16, CREAM if earned else MUTED)
        note = "Choose it on the map to play." if title in self._open else "Win the level before it first."
        canvas.text(note, _PAGE.x, _PAGE.bottom - 44, 17, LEAF if title in self._open else MUTED, room=room)

    def _start(self, level: str) -> None:
        if level in self.window.profile.progress.open_levels(self.campaign):
            open_session(self.window, Session(Game(self.window.content, level, CAMPAIGN_SEED)))
        else:
            self.window.notices.say("That level is locked.")
