"""A campaign's map: a trail that winds through its levels."""

from functools import partial
from itertools import pairwise

from recess.content.definitions.base import Level
from recess.game import Game
from recess.saves.progress import CAMPAIGN_SEED, Stars
from recess.saves.session import Session
from recess.views.kit.canvas import Canvas
from recess.views.kit.decorations import badge, star
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, GOLD, INK, LEAF, MUTED, NIGHT, PANEL, PLUM, WELL, WHITE
from recess.views.kit.svg import oval
from recess.views.kit.ui import Press, Ui
from recess.views.menus.campaign_map import LEVELS_A_PAGE, emblems, level_position, map_painting
from recess.views.play.stars import star_names
from recess.views.shell.menu import Menu
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session, view_of, world_of

_DETAILS = Box(930, 104, 322, 590)
_STAR_OFFSETS = ((-25, 46), (0, 50), (25, 46))
_WORLD_OF_AN_EMPTY_MAP = "colony"


class CampaignScreen(Menu):
    def __init__(self, window: RecessWindow, id: str) -> None:
        super().__init__(window)
        self._id = id
        self._campaign = window.content.campaigns[id]
        self._progress = window.profile.progress
        self.content_changed()

    def content_changed(self) -> None:
        """If the campaign's mod has gone, its map stays open, with no levels."""
        content = self.window.content
        self._campaign = content.campaigns.get(self._id, self._campaign.model_copy(update={"levels": ()}))
        self._emblems = emblems(content, self._campaign)
        self.heading = self._campaign.name
        self.on_show_view()

    def on_show_view(self) -> None:
        """The first level that is not won yet is the one to look at."""
        levels = self._campaign.levels
        to_win = [level for level in levels if not self._stars(level).won]
        self._open = self._open_levels()
        self._chosen = next(iter(to_win or levels), None)
        self.focus = self._chosen
        self.page = levels.index(self._chosen) // LEVELS_A_PAGE if self._chosen else 0

    def next_level(self, won: str) -> Press | None:
        following = dict(pairwise(self._campaign.levels)).get(won)
        if following is None or following not in self._open_levels():
            return None
        return partial(self._start, following)

    def paint_body(self, ui: Ui) -> None:
        canvas = ui.canvas
        levels = self.paged(ui, self._campaign.levels, LEVELS_A_PAGE)
        world = world_of(levels[0]) if levels else _WORLD_OF_AN_EMPTY_MAP
        canvas.backdrop(map_painting(view_of(world).landscape, len(levels)))
        for index, level in enumerate(levels):
            box = Box.around(*level_position(index, len(levels)), 84, 84)
            if ui.points_at(level, box):
                self._chosen = level
            self._paint_stop(canvas, level, self.page * LEVELS_A_PAGE + index + 1, box)
            ui.spot(level, box, partial(self._start, level))

        total = f"{self._progress.total(self.window.content, self._campaign)} / {3 * len(self._campaign.levels)}"
        star(canvas, 1130, 56, 40, earned=True)
        canvas.text(total, 1156, 58, 24, align="left", room=110, outline=True)
        if chosen := self._chosen:
            definition = self.window.content.level(chosen)
            stars = self._stars(chosen)
            _paint_details(ui, definition, self._emblems[chosen], stars, is_open=chosen in self._open)

    def _stars(self, level: str) -> Stars:
        return self._progress.stars(self.window.content.progress_name(level))

    def _open_levels(self) -> set[str]:
        return self._progress.open_levels(self.window.content, self._campaign)

    def _paint_stop(self, canvas: Canvas, level: str, number: int, box: Box) -> None:
        x, y = box.centre
        is_open = level in self._open
        rim = GOLD if level == self._chosen else INK
        canvas.picture(oval(CREAM if is_open else PLUM, 1, rim, 1), x, y, box.width)
        canvas.picture(self._emblems[level], x, y - 2, 62, tint=WHITE if is_open else NIGHT)
        badge(canvas, str(number), x - 32, y - 32, 13, GOLD if is_open else MUTED)
        if is_open:
            for (right, down), earned in zip(_STAR_OFFSETS, self._stars(level), strict=True):
                star(canvas, x + right, y + down, 28, earned=earned)

    def _start(self, level: str) -> None:
        if level in self._open_levels():
            session = Session(Game(self.window.content, level, CAMPAIGN_SEED))
            open_session(self.window, session, next_level=self.next_level)
        else:
            self.window.notices.say("That level is locked.")


def _paint_details(ui: Ui, level: Level, emblem: str, stars: Stars, *, is_open: bool) -> None:
    canvas = ui.canvas
    left = _DETAILS.left + 20
    room = _DETAILS.width - 40
    canvas.panel(_DETAILS, PANEL, corner=16)
    canvas.text(level.name, _DETAILS.x, _DETAILS.top + 38, 28, GOLD, room=room, outline=True)
    canvas.picture(emblem, _DETAILS.x, _DETAILS.top + 140, 140, tint=WHITE if is_open else NIGHT)
    ui.prose(level.description, Box(left, _DETAILS.top + 222, room, 84), 18, CREAM, "center")
    for index, (name, earned) in enumerate(zip(star_names(level), stars, strict=True)):
        row = Box(left, _DETAILS.top + 316 + 62 * index, room, 56)
        canvas.panel(row, WELL, rim="none")
        star(canvas, row.left + 26, row.y, 34, earned=earned)
        ui.centred_prose(name, Box(row.left + 52, row.top + 4, room - 62, 48), 16, CREAM if earned else MUTED)
    note = "Choose it on the map to play." if is_open else "Win the level before it first."
    ui.label(note, _DETAILS.x, _DETAILS.bottom - 44, 17, LEAF if is_open else MUTED, room=room)
