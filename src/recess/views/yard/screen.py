import math
from collections.abc import Sequence
from functools import partial

from recess.bots.yard import route_to, steps_to_hand_in, warning_for
from recess.engine.events import Event
from recess.game import Json
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import edge_sign, rising_text
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.keys import SECOND
from recess.views.kit.palette import GOLD
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui
from recess.views.play.screen import PlayScreen
from recess.views.play.verdict import Verdict
from recess.views.yard import field, layout, markings
from recess.views.yard.coaching import paint_coaching, paint_errand, yard_controls
from recess.views.yard.layout import Cell, cell_of, cells_along
from recess.views.yard.panel import SIDE, paint_panel
from recess.views.yard.scenery import yard_scenery
from recess.views.yard.verdicts import HalfTime, yard_verdict

_STEPS = {"up": "north", "down": "south", "left": "west", "right": "east", "pass": "wait"}
_SPECTATED_SECONDS = 0.03
_MOST_ROUNDS_A_FRAME = 60


class YardScreen(PlayScreen):
    def narrow(self, state):
        return state

    toolbar_box, scrubber_box, status_corner = Box(904, 8, 366, 42), Box(904, 646, 366, 64), (884, 6)

    def set_up(self) -> None:
        ground, area = self.state["ground"], SCREEN._replace(width=SIDE.left)
        self.camera = BoardCamera(
            area, layout.board(ground, area.width / area.height), readable=0.7, farthest=0.3, largest_fit=1.8
        )
        self._scenery = yard_scenery(ground, self.state["teacher"], self.camera.bounds)
        self.two_players = self.state["players"] > 1
        self.help_topic += "-shared" if self.two_players else "-bell" * bool(self.state["bell"])
        self._goals: dict[int, list[Cell]] = {}
        """By seat, as are the steps that were keyed in ahead of their turn."""
        self._early: dict[int, str] = {}
        self._spectated = 0

    @property
    def player(self) -> Json:
        """The person whose step it is."""
        player: Json = self.state["classmates"][self.state["seat"]]
        return player

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        if before["leg"]["number"] == self.state["leg"]["number"]:
            field.stage_round(self.timeline, self.content, before, self.state, events)
        self.inspected: Cell | None = None
        """The trash whose tip the keys have asked for."""
        self._routes: dict[tuple[Cell, ...], list[str]] = {}
        self.steps_home = steps_to_hand_in(self.state) if self.state["bell"] else {}
        # Nobody walks on to trash that somebody else got to first.
        gone = set(map(cell_of, before["litter"])).difference(map(cell_of, self.state["litter"]))
        self._goals = {seat: goals for seat, goals in self._goals.items() if gone.isdisjoint(goals)}
        people = (self.player, *self.state["classmates"], self.state["teacher"])
        self.camera.reveal(*layout.centre(*cell_of(next(each for each in people if each["row"] is not None))))

    def take_over(self) -> None:
        super().take_over()
        self._goals, self._early, self._spectated = {}, {}, 0

    def play_on(self, seconds: float) -> None:
        seat, rested = self.state["seat"], self.idle >= field.STEP_SECONDS
        if self.game.spectating:
            # Faster and faster, so that even a rival who wanders for thousands of rounds is soon done.
            for _ in range(min(_MOST_ROUNDS_A_FRAME, 1 + self._spectated // 40) * (self.idle > _SPECTATED_SECONDS)):
                if self.game.spectating:
                    self._spectated += self.attempt("wait")
        elif self.bot:
            if rested and self.timeline.over:
                self.attempt(self.bot.choose(self.game))
        elif self.state["leg"]["over"]:
            if self.timeline.over:
                self.take_over()
                self.window.push(HalfTime(self))
        elif seat in self._early:
            self.attempt(self._early.pop(seat))
        elif rested and seat in self._goals:
            self._walk_on(seat)

    def act_on_board(self, action: str) -> None:
        if self.game.spectating or self.state["leg"]["over"]:
            return
        if step := _STEPS.get(action.removeprefix(SECOND)):
            seat, self.bot = int(action.startswith(SECOND)), None
            self._goals.pop(seat, None)
            if seat == self.state["seat"]:
                self.attempt(step)
            else:
                self._early[seat] = step
        elif action in ("page-on", "page-back"):
            self._inspect(1 if action == "page-on" else -1)
        elif action == "hand-in":
            self._walk_to([(row, col) for row, col in self.state["desk"]])

    def click_board(self, at: Point) -> None:
        if not (self.game.spectating or self.state["leg"]["over"]) and (goals := self._meant_by(at)):
            self._walk_to(goals)

    def paint_world(self, ui: Ui) -> None:
        canvas, pointer, state = ui.canvas, self.camera.board_point(ui.pointer), self.state
        goals = self._goals.get(state["seat"]) or (self._meant_by(pointer) if pointer and not self.bot else [])
        goals = goals or ([self.inspected] if self.inspected and not ui.pointer else [])
        errand, hinted = (cells_along(cell_of(self.player), way) for way in (self._route(goals), self._hinted()))
        with canvas.through(self.camera):
            canvas.backdrop(self._scenery, self.camera.bounds)
            markings.paint_desk(canvas, state)
            markings.paint_hazards(canvas, state)
            markings.paint_headings(canvas, state)
            for cells, color in ((errand, "#7ff0dc"), (hinted, GOLD)):
                if cells:
                    markings.paint_route(canvas, cell_of(self.player), cells, color)
            markings.paint_clues(canvas, state)
            field.paint_field(canvas, self.timeline, self.content, state, self.camera.view)
            markings.paint_covered_clues(canvas, state)
            if hinted:
                canvas.icon("down", layout.box_of(*hinted[-1]).x, layout.box_of(*hinted[-1]).top - 12, 30)
            paint_errand(self, ui, errand)
            rising_text(canvas, self.timeline)
            field.paint_speech(canvas, self.timeline, state, self.camera.view, 15 * ui.text_scale / self.camera.zoom)
        for kind, person in [("teacher", state["teacher"]), *(("classmate", each) for each in state["classmates"][:4])]:
            if person["row"] is not None:
                edge_sign(
                    canvas, self.camera, portrait(self.content, kind, person["kind"]), layout.centre(*cell_of(person))
                )
        paint_coaching(self, ui)
        paint_panel(self, ui)

    def help_rows(self) -> list[tuple[str, str]]:
        return yard_controls(self)

    def verdict(self) -> Verdict:
        return yard_verdict(self.content, self.state)

    def _inspect(self, by: int) -> None:
        """Through the known trash, nearest first."""
        here = cell_of(self.player)
        cells = sorted((cell_of(each) for each in self.state["litter"] if each["kind"]), key=partial(math.dist, here))
        if cells:
            self.inspected = cells[(cells.index(self.inspected) + by) % len(cells) if self.inspected in cells else 0]
            self.camera.reveal(*layout.centre(*self.inspected))

    def _hinted(self) -> list[str]:
        return [] if self.player["row"] is None else self.hints.moves_left()

    def _meant_by(self, at: Point) -> list[Cell]:
        """A click on the teacher's place means any side of it."""
        cell = layout.cell_at(self.state["ground"], at)
        if cell == tuple(self.state["teacher"]["home"]):
            return [(row, col) for row, col in self.state["desk"]]
        return [cell] if cell else []

    def _route(self, goals: list[Cell]) -> list[str]:
        if tuple(goals) not in self._routes:
            self._routes[tuple(goals)] = (
                route_to(self.state, goals, picky=self.playthrough.keeps_trash) if goals else []
            )
        return self._routes[tuple(goals)]

    def _walk_to(self, goals: list[Cell]) -> None:
        """A single step is taken even if it is a risk."""
        self.bot, here = None, cell_of(self.player)
        steps = [step for step in self.game.moves() if step != "wait" and cells_along(here, [step]) == goals]
        if steps:
            self._goals.pop(self.state["seat"], None)
            self.attempt(steps[0])
        elif self._route(goals):
            self._goals[self.state["seat"]] = goals
        elif here not in goals:
            self.refuse(f"There is no way there just now{' that is proved safe' * bool(self.state['minefield'])}.")

    def _walk_on(self, seat: int) -> None:
        route = self._route(self._goals[seat])
        warning = warning_for(self.state, route[0]) if route else None
        if len(route) <= 1 or warning:
            del self._goals[seat]
        if warning:
            self.refuse(warning)
        elif route:
            self.attempt(route[0])
