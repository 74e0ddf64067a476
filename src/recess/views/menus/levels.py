from functools import partial

from recess.content.definitions.base import Level
from recess.content.definitions.colony import Colony
from recess.content.definitions.mountain import Mountain
from recess.content.definitions.yard import Yard
from recess.game import Game
from recess.saves.session import Session
from recess.text import counted
from recess.views.kit.geometry import Box
from recess.views.kit.palette import CREAM, INK, PLUM, SHADES, WHITE
from recess.views.kit.svg import part, portrait
from recess.views.kit.ui import Ui
from recess.views.menus.custom import CustomScreen, dials_for
from recess.views.menus.menu import BODY, FOOT, Menu
from recess.views.window import RecessWindow
from recess.views.worlds import WORLD_VIEWS, open_session

_BY = "\N{MULTIPLICATION SIGN}"


class LevelsScreen(Menu):
    def __init__(self, window: RecessWindow, world: str) -> None:
        super().__init__(window)
        self.world, self.heading = world, WORLD_VIEWS[world].name
        self.focus = window.content.titles((world,))[0]

    def paint_body(self, ui: Ui) -> None:
        window, canvas = self.window, ui.canvas
        for index, title in enumerate(self.paged(ui, window.content.titles((self.world,)), 9)):
            level, box = window.content.level(title), BODY.cell(index, 3, 3, gap=16)
            picture, facts = self._summary(level, index)
            canvas.panel(box, WHITE if ui.points_at(title, box) else CREAM, corner=14, raised=True)
            canvas.panel(
                Box(box.left + 12, box.top + 12, 104, box.height - 28), WORLD_VIEWS[self.world].color, rim="none"
            )
            canvas.picture(picture, box.left + 64, box.y - 2, 96)
            left, room = box.left + 130, box.width - 144
            canvas.text(level.name, left, box.top + 30, 24, INK, align="left", room=room)
            ui.prose(level.description, Box(left, box.top + 50, room, 70), 16, PLUM)
            canvas.text(
                facts, left, box.bottom - 25, 15, SHADES[WORLD_VIEWS[self.world].color], align="left", room=room
            )
            ui.spot(title, box, partial(self._start, title))
        if dials_for(window.content, self.world):
            box = FOOT._replace(left=FOOT.right - 230, width=230)
            ui.button("Custom game", box, lambda: window.push(CustomScreen(window, self.world)), icon="gear")

    def _start(self, title: str) -> None:
        open_session(self.window, Session(Game(self.window.content, title)))

    def _summary(self, level: Level, index: int) -> tuple[str, str]:
        """A picture that tells levels apart, and its size in a few words."""
        content = self.window.content
        if isinstance(level, Colony):
            bees = counted(sum(wave.count for wave in level.waves), "bee")
            facts = f"{len(level.rows)} {_BY} {len(level.rows[0])}, {level.food} food, {bees}"
            ants = level.ants or tuple(content.ants)
            return portrait(content, "ant", ants[(index + 1) % len(ants)]), facts
        if isinstance(level, Yard):
            facts = f"{len(level.ground)} {_BY} {len(level.ground[0])}, {counted(len(level.classmates), 'classmate')}"
            return portrait(content, "classmate", level.classmates[-1]), facts
        assert isinstance(level, Mountain)
        facts = counted(len(level.names), "room")
        return part("bodies/wumpus") if level.wumpuses else portrait(content, "hunter", level.hunter), facts
