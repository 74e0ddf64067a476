from collections import defaultdict
from collections.abc import Sequence

from arcade.math import clamp

from recess.bots.forecast import forecast
from recess.engine.events import Breached, Event
from recess.game import Json
from recess.views.colony import markings, words
from recess.views.colony.bar import BAR, CARDS_A_PAGE, FOOD, REMOVER, paint_bar
from recess.views.colony.cast import EventAnimator, cast_of
from recess.views.colony.coaching import advice_on, paint_coaching
from recess.views.colony.effects import paint_effects, paint_harvest, shake
from recess.views.colony.insects import paint_insects
from recess.views.colony.layout import Cell, ColonyLayout, by_cell
from recess.views.colony.scenery import colony_scenery
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import breath
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point
from recess.views.kit.paging import page_of
from recess.views.kit.palette import WHITE
from recess.views.kit.portraits import assembled, portrait
from recess.views.kit.ui import PaintCache, Ui
from recess.views.play.screen import PlayScreen
from recess.views.play.verdict import Verdict

AUTO_PLAY_SECONDS = 3
_BOT_SECONDS, _TIP_AFTER_SECONDS = 0.35, 0.5


class ColonyScreen(PlayScreen):
    def narrow(self, state):
        return state

    toolbar_box, scrubber_box, status_corner = Box(8, 134, 234, 38), Box(250, 132, 620, 42), (1272, 135)

    def set_up(self) -> None:
        self.layout = ColonyLayout(self.state["map"])
        area = Box(0, BAR.height, SCREEN.width, SCREEN.height - BAR.height)
        self.camera = BoardCamera(area, self.layout.board, readable=0.29, farthest=0.25)
        self._scenery = colony_scenery(self.layout, self.camera.bounds)
        self.held: str | None = None
        self.previewed: str | None = None
        self.page, self.auto, self._waited = 0, False, 0.0
        self._cursor: Cell | None = None
        self._dwelling: tuple[object, float] = (None, 0)
        """What the player is pointing at, and since when."""

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        state, self.bar = self.state, PaintCache()
        self.cast = cast_of(self.content, self.layout, before, state)
        EventAnimator(self.timeline, self.cast, self.layout).stage(events)
        self.ants, self.bees, self._legal = by_cell(state["ants"]), by_cell(state["bees"]), set(self.game.moves())
        self.coming: defaultdict[int, list[Json]] = defaultdict(list)
        for squad in state["waves"]:
            self.coming[squad["tunnel"]].append(squad)
        self.culprit = next((self.cast.get(event.who) for event in events if isinstance(event, Breached)), None)
        self._look_ahead()

    def hold(self, kind: str) -> None:
        self.held = kind

    def can_deploy(self, ant: str) -> bool:
        return any(move.startswith(f"deploy {ant} ") for move in self._legal)

    def point_out(self, move: str) -> None:
        """Bring its card and its place into view."""
        advice, kinds = advice_on(self), [card["kind"] for card in self.state["cards"]]
        if advice and advice.cell:
            self.page = kinds.index(advice.ant) // CARDS_A_PAGE if advice.ant in kinds else self.page
            self.camera.reveal(self.layout.box(advice.cell).x, self.layout.box(advice.cell).y)

    def end_turn(self) -> None:
        self._waited = 0
        if not self.game.outcome:
            self.attempt("end")

    def countdown(self) -> float:
        return min(1, self._waited / AUTO_PLAY_SECONDS)

    def take_over(self) -> None:
        super().take_over()
        self.auto = False

    def play_on(self, seconds: float) -> None:
        self._waited += seconds * self.auto
        if self.bot and self.timeline.over and self.idle > _BOT_SECONDS:
            self.attempt(self.bot.choose(self.game))
        elif self._waited >= AUTO_PLAY_SECONDS:
            self.end_turn()

    def act_on_board(self, action: str) -> None:
        if action in ARROWS or (action == "confirm" and self._cursor is None):
            self._move_cursor(*ARROWS.get(action, (0, 0)))
        elif action == "confirm" and self._cursor:
            self._use_on(self._cursor)
        elif action == "pass":
            self.end_turn()
        elif action == "auto":
            self.auto, self.bot, self._waited = not self.auto, None, 0
        elif action == "forecast":
            self.window.adjust(forecast=not self.window.settings.forecast)
            self._look_ahead()
        elif action == "remover":
            self.hold(REMOVER)
        elif action.startswith("page-"):
            self.page += 1 if action == "page-on" else -1
        elif action.startswith("card-"):
            for card in page_of(self.state["cards"], self.page, CARDS_A_PAGE)[0][int(action[-1]) - 1 :][:1]:
                self.hold(card["kind"])

    def click_board(self, at: Point) -> None:
        if cell := self.layout.cell_at(at):
            self._use_on(cell)

    def on_show_view(self) -> None:
        self._look_ahead()  # The settings may have changed meanwhile.

    def paint_world(self, ui: Ui) -> None:
        canvas, cells = ui.canvas, self.layout.cells_in(self.camera.view)
        pointer, near = self.camera.board_point(ui.pointer), self.camera.view.grown(120)
        cell = self.layout.cell_at(pointer) if pointer else None if ui.pointer or ui.focus else self._cursor
        with canvas.through(self.camera, shake(self.timeline)):
            canvas.backdrop(self._scenery, self.camera.bounds, self.playthrough.colony_tint)
            self._paint_ground(ui, cells, cell)
            actors = [actor for actor in self.cast.values() if near.holds(actor.end.x, actor.end.y)]
            paint_insects(
                canvas,
                self.timeline,
                actors,
                self.camera.zoom,
                cheering=self.game.outcome == "won" and self.timeline.over,
            )
            markings.paint_waves(self, ui)
            if self.timeline.over and self.forecast:
                markings.paint_forecast(self, canvas, self.forecast)
            paint_effects(canvas, self.timeline)
        if cell:
            canvas.panel(
                self.camera.box_on_screen(self.layout.box(cell)), "none", rim=WHITE, corner=16 * self.camera.zoom
            )
        if (cell, self.session.at) != self._dwelling[0]:
            self._dwelling = ((cell, self.session.at), self.age)
        if (
            cell
            and self.age > self._dwelling[1] + _TIP_AFTER_SECONDS
            and (sentences := words.place_sentences(self, cell))
        ):
            ui.tip(self.camera.box_on_screen(self.layout.box(cell).grown(8)), words.place_title(self, cell), sentences)
        if self.forecast and self.forecast.loses:
            markings.paint_warning(self, canvas, self.forecast)
        paint_coaching(self, ui)
        self.previewed = None
        paint_bar(self, ui)
        paint_harvest(canvas, self.timeline, self.camera, (FOOD.x, 42))

    def help_rows(self) -> list[tuple[str, str]]:
        return words.controls(self)

    def verdict(self) -> Verdict:
        return words.verdict(self)

    def _paint_ground(self, ui: Ui, cells: list[Cell], cell: Cell | None) -> None:
        canvas, layout, held = ui.canvas, self.layout, self.held
        if not any("crowned" in ant["marks"] for ant in self.state["ants"]):
            canvas.figure(
                assembled(words.QUEEN_AT_HOME),
                92,
                layout.chamber_floor,
                116,
                scale=(1, 1 + 0.02 * breath(self.timeline, 0)),
            )
        if (offered := self.previewed or held) is not None:
            markings.paint_free_places(
                canvas, layout, [each for each in cells if offered and _move(offered, each) in self._legal]
            )
        if cell is None:
            if self.previewed:
                markings.paint_reach(canvas, layout, self.content.ants[self.previewed], (0, 0))
            return
        allowed = held is not None and _move(held, cell) in self._legal
        if held and allowed:
            markings.paint_reach(canvas, layout, self.content.ants[held], cell)
            canvas.figure(
                portrait(self.content, "ant", held), layout.x(cell[1]), layout.floor(cell[0]), 108, opacity=0.55
            )
        else:
            for ant in self.ants.get(cell, ()):
                markings.paint_reach(canvas, layout, self.content.ants[ant["kind"]], cell)
        if held == REMOVER:
            canvas.icon(
                "remover", layout.box(cell).left + 24, layout.box(cell).top + 24, 40, opacity=1 if allowed else 0.4
            )

    def _move_cursor(self, right: int, down: int) -> None:
        layout = self.layout
        tunnel, place = (self._cursor[0] + down, self._cursor[1] + right) if self._cursor else (0, 0)
        self._cursor = int(clamp(tunnel, 0, layout.tunnels - 1)), int(clamp(place, 0, layout.length - 1))
        self.camera.reveal(layout.box(self._cursor).x, layout.box(self._cursor).y)

    def _use_on(self, cell: Cell) -> None:
        if self.held is None:
            self.refuse("Pick a card first.")
        else:
            self.bot = None
            self.attempt(_move(self.held, cell))

    def _look_ahead(self) -> None:
        wanted = self.window.settings.forecast and self.cast and not (self.game.outcome or self.replay_controls)
        self.forecast = forecast(self.game, len(self.cast)) if wanted else None


def _move(held: str, cell: Cell) -> str:
    return f"remove {cell[0]} {cell[1]}" if held == REMOVER else f"deploy {held} {cell[0]} {cell[1]}"
