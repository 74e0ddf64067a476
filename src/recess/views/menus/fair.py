"""The Science Fair's menu: the ladder of school years, the other ways to play one, and the fixed weeks."""

from functools import partial
from typing import cast

from recess.content.definitions.fair import Fair
from recess.content.words.twists import twist_effect
from recess.game import Game
from recess.saves.session import Session
from recess.text import counted
from recess.views.kit.emblems import sign_of
from recess.views.kit.geometry import Box
from recess.views.kit.paging import page_of
from recess.views.kit.palette import CREAM, INK, LEAF, MUTED, PURPLE, TEAL, WELL, WHITE
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.menus.levels import LevelCard, LevelsScreen, paint_card
from recess.views.menus.resume import continue_file
from recess.views.menus.shelf import ShelfScreen
from recess.views.shell.menu import BODY, corner_button
from recess.views.shell.window import RecessWindow
from recess.views.worlds import open_session, world_of

_LADDER = BODY._replace(height=180)
_ROWS = Box(BODY.left, _LADDER.bottom + 14, BODY.width, BODY.height - _LADDER.height - 14)
_RUNGS = 8
_COLUMNS = 3
_CONTINUE = "Continue"


class FairMenu(LevelsScreen):
    def __init__(self, window: RecessWindow, world: str) -> None:
        super().__init__(window, world)
        self._practising = False
        self._ladder_page = 0
        self._has_moved_focus = False
        """Until then a year has no tip, which would hide the cards from somebody who has just arrived."""
        self.focus = self._highest_open() or self.focus

    def on_show_view(self) -> None:
        """Escape leads here from a week, and the Enter after it must not seem to have lost that week."""
        last_game = self.window.profile.to_continue()
        is_a_week = last_game is not None and world_of(last_game[1].level) == self._world
        self._unfinished = last_game if is_a_week else None
        if self._unfinished:
            self.focus = _CONTINUE
        elif self.focus == _CONTINUE:
            self.focus = self._highest_open()

    def content_changed(self) -> None:
        super().content_changed()
        content = self.window.content
        self._ladder = content.ladder()
        others = [title for title in self._titles if title not in self._ladder]
        self._daily = next((title for title in others if title.startswith("fair.") and self._year(title).daily), None)
        self._others = [title for title in others if title != self._daily]

    def work_controls(self, action: str) -> None:
        before = self.focus
        super().work_controls(action)
        if action != "confirm" and self.focus != before:
            self._has_moved_focus = True

    def paint_body(self, ui: Ui) -> None:
        page = page_of(self._ladder, self._ladder_page, _RUNGS)
        for index, title in enumerate(page.items):
            self._paint_rung(ui, title, _LADDER.cell(index, _RUNGS, gap=8))
        self._paint_corner(ui, has_more_years=page.pages > 1)
        for index, title in enumerate(self.paged(ui, self._others, _COLUMNS)):
            card = self.card_for(title, index)
            paint_card(ui, title, card, _ROWS.cell(_COLUMNS + index, _COLUMNS, 2, gap=14), self._theme.color)
        cards = {"Practice": self._practice_card(), "Shelf": self._shelf_card()}
        if self._daily:
            cards = {self._daily: self._daily_card(self._daily), **cards}
        for index, (name, card) in enumerate(cards.items()):
            color = TEAL if name == "Practice" and self._practising else PURPLE
            paint_card(ui, name, card, _ROWS.cell(index, _COLUMNS, 2, gap=14), color)

    def _paint_corner(self, ui: Ui, *, has_more_years: bool) -> None:
        box = corner_button(220)
        if has_more_years:
            ui.button("More years", box, self._turn_ladder, icon="next")
            box = box._replace(left=box.left - box.width - 12)
        if self._unfinished:
            file, save = self._unfinished
            go_on = partial(continue_file, self.window, file)
            ui.button(_CONTINUE, box, go_on, icon="play", color=LEAF, tip=f"{save.name}, {save.whereabouts}")

    def _year(self, title: str) -> Fair:
        return cast(Fair, self.window.content.level(title))

    def _is_open(self, title: str) -> bool:
        return self._practising or self.window.profile.shelf.opens_year(self._year(title))

    def _highest_open(self) -> str | None:
        return next((title for title in reversed(self._ladder) if self._is_open(title)), None)

    def _paint_rung(self, ui: Ui, title: str, box: Box) -> None:
        canvas = ui.canvas
        content = self.window.content
        level = self._year(title)
        is_open = self._is_open(title)
        hardships = [content.hardships[id] for id in level.hardships]
        paper = WHITE if ui.points_at(title, box) else CREAM
        color = INK if is_open else MUTED
        canvas.panel(box, paper if is_open else WELL, corner=14, raised=is_open)
        canvas.text(level.name, box.x, box.top + 26, 24, color, room=box.width - 16)
        picture = sign_of(content, hardships[-1]) if hardships else part("icons/sun")
        canvas.picture(picture, box.x, box.top + 78, 64, opacity=1 if is_open else 0.4)
        ui.label(
            hardships[-1].name if hardships else "No hardship", box.x, box.top + 125, 15, color, room=box.width - 14
        )
        self._paint_standing(ui, title, Box(box.left + 10, box.bottom - 42, box.width - 20, 28))
        is_pointed_at = ui.spot(title, box, partial(self._start_year, title)) if is_open else ui.readable(title, box)
        if is_pointed_at and (ui.pointer or self._has_moved_focus):
            lines = [f"{each.name}: {twist_effect(content, each)}" for each in hardships]
            if level.swarm != 100:
                lines.append(f"Bees: {level.swarm - 100:+}%.")
            ui.tip(box, level.name, [level.description if is_open else "Win the year before to open it.", *lines])

    def _paint_standing(self, ui: Ui, title: str, box: Box) -> None:
        scores = [project.score for project in self.window.profile.shelf.wins if project.level == title]
        if not self._is_open(title):
            ui.label("Not yet", box.x, box.y, 16, MUTED, room=box.width)
            return
        if self._practising:
            words, color = "Practise", TEAL
        elif scores:
            words, color = f"Won: {max(scores)}", self._theme.color
        else:
            words, color = "Play", LEAF
        ui.canvas.panel(box, color, rim="none", corner=9)
        ui.label(words, box.x, box.y, 16, INK, room=box.width - 8)

    def _daily_card(self, title: str) -> LevelCard:
        level = self._year(title)
        today = [
            each for each in self.window.profile.shelf.projects if (each.level, each.seed) == (title, level.own_seed())
        ]
        facts = f"Your best today: {max(project.score for project in today)}" if today else "Not played today"
        return LevelCard(level.name, level.description, part("icons/dice"), facts, partial(self._start_year, title))

    def _practice_card(self) -> LevelCard:
        words = "Any year and pupil, with free undo and bots. It opens nothing."
        facts = "On: now pick a year" if self._practising else "Off"
        return LevelCard("Practice", words, part("icons/undo"), facts, self._toggle_practice)

    def _shelf_card(self) -> LevelCard:
        shelf = self.window.profile.shelf
        facts = f"{counted(len(shelf.projects), 'week')}, {len(shelf.wins)} won"
        words = "Your past projects, and what the judges said."
        return LevelCard("The Shelf", words, part("icons/award"), facts, self._open_shelf)

    def _open_shelf(self) -> None:
        self.window.push(ShelfScreen(self.window))

    def _toggle_practice(self) -> None:
        self._practising = not self._practising

    def _turn_ladder(self) -> None:
        self._ladder_page += 1

    def _start_year(self, title: str) -> None:
        overrides = {"practice": True} if self._practising else None
        open_session(self.window, Session(Game(self.window.content, title, self.seed, overrides)))
