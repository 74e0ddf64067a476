from collections.abc import Sequence

from recess.bots.yard import route_to
from recess.engine.events import Event
from recess.game import Json
from recess.text import counted
from recess.views.kit.flourishes import edge_sign, rising_text
from recess.views.kit.geometry import SCREEN, Box, Point
from recess.views.kit.lens import Lens
from recess.views.kit.svg import part, portrait
from recess.views.kit.ui import Ui
from recess.views.play.result import Verdict
from recess.views.play.screen import PlayScreen
from recess.views.yard import field, layout
from recess.views.yard.layout import Cell
from recess.views.yard.panel import SIDE, paint_panel
from recess.views.yard.scenery import yard_scenery

_STEPS = {"up": "north", "down": "south", "left": "west", "right": "east", "pass": "wait"}
_SPECTATED_SECONDS = 0.03
_MOST_ROUNDS_A_FRAME = 60


class YardScreen(PlayScreen):
    toolbar, scrubber = Box(904, 8, 366, 42), Box(904, 646, 366, 64)

    def set_up(self) -> None:
        ground = self.state["ground"]
        area = SCREEN._replace(width=SIDE.left)
        self.lens = Lens(
            area, layout.board(ground, area.width / area.height), readable=0.7, farthest=0.3, largest_fit=1.8
        )
        self._scenery = yard_scenery(ground, self.state["teacher"]["col"], self.lens.bounds)
        self._goals: list[Cell] = []
        self._spectated = 0

    @property
    def player(self) -> Json:
        player: Json = self.state["classmates"][0]
        return player

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        field.stage_round(self.show, self.content, before, self.state, events)
        self._routes: dict[tuple[Cell, ...], list[str]] = {}
        followed = next((each for each in self.state["classmates"] if each["row"] is not None), self.state["teacher"])
        self.lens.reveal(*layout.centre(followed["row"], followed["col"]))

    def take_over(self) -> None:
        super().take_over()
        self._goals, self._spectated = [], 0

    def play_on(self, seconds: float) -> None:
        if self.game.spectating:
            # Faster and faster, so that even a rival who wanders for thousands of rounds is soon done.
            for _ in range(min(_MOST_ROUNDS_A_FRAME, 1 + self._spectated // 40) * (self.idle > _SPECTATED_SECONDS)):
                if self.game.spectating:
                    self._spectated += self.attempt("wait")
        elif self.idle >= field.STEP_SECONDS and self.bot:
            self.attempt(self.bot.choose(self.game))
        elif self.idle >= field.STEP_SECONDS and self._goals:
            route = self._route(self._goals)
            if len(route) <= 1:
                self._goals = []
            if route:
                self.attempt(route[0])

    def steer(self, action: str) -> None:
        if self.game.spectating:
            return
        if action in _STEPS:
            self.take_over()
            self.attempt(_STEPS[action])
        elif action == "hand-in":
            self._walk_to([(row, col) for row, col in self.state["desk"]])

    def click_board(self, at: Point) -> None:
        if not self.game.spectating and (goals := self._meant_by(at)):
            self._walk_to(goals)

    def paint_world(self, ui: Ui) -> None:
        canvas, pointer = ui.canvas, self.pointed_at(ui)
        with canvas.through(self.lens):
            canvas.backdrop(self._scenery, self.lens.bounds)
            goals = self._goals or (self._meant_by(pointer) if pointer and not self.bot else [])
            if route := self._route(goals):
                field.paint_route(canvas, self.player, route)
            field.paint_field(canvas, self.show, self.content, self.state, self.lens.view)
            rising_text(canvas, self.show)
            field.paint_speech(
                canvas, self.show, self.state, self.lens.view, 15 * ui.text_scale / min(1, self.lens.zoom)
            )
        for kind, person in [
            ("teacher", self.state["teacher"]),
            *(("classmate", each) for each in self.state["classmates"][:4]),
        ]:
            if person["row"] is not None:
                at = layout.centre(person["row"], person["col"])
                edge_sign(canvas, self.lens, portrait(self.content, kind, person["kind"]), at)
        paint_panel(self, ui)

    def controls(self) -> list[tuple[str, str]]:
        key, teacher = self.window.keys.label, self.state["teacher"]["name"]
        return [
            (
                "next",
                f"Steer {self.player['name']} with the arrow keys, or click a cell to walk there. {key('pass')} waits.",
            ),
            ("help", "A heap is a surprise. With full pockets the cheapest item goes. Some things get eaten."),
            (
                "star",
                f"Go in by the door and stand on a star next to {teacher}. Hand in ({key('hand-in')}) walks you there.",
            ),
            ("robot", f"Press {key('bot')} to let a bot play for you, and watch."),
        ]

    def verdict(self) -> Verdict:
        state = self.state
        winner = next(classmate for classmate in state["classmates"] if classmate["winner"])
        yours = "" if self.player["winner"] else f" {self.player['name']} got {self.player['grade']:.2f}."
        story = (
            f"The MOST INTELLIGENT STUDENT AWARD goes to {' and '.join(state['winners'])}, "
            f"with a grade of {winner['grade']:.2f} after {counted(state['turn'], 'round')}.{yours}"
        )
        project = [
            (portrait(self.content, "trash", item["kind"]), item["name"], item["value"]) for item in winner["pockets"]
        ]
        if self.player["winner"]:
            return Verdict("Top of the class!", story, part("icons/award"), exhibits=project)
        return Verdict("Out-scienced", story, portrait(self.content, "classmate", winner["kind"]), exhibits=project)

    def _meant_by(self, at: Point) -> list[Cell]:
        """A click on the teacher means any side of the teacher."""
        cell, teacher = layout.cell_at(self.state["ground"], at), self.state["teacher"]
        if cell == (teacher["row"], teacher["col"]):
            return [(row, col) for row, col in self.state["desk"]]
        return [cell] if cell else []

    def _route(self, goals: list[Cell]) -> list[str]:
        if tuple(goals) not in self._routes:
            self._routes[tuple(goals)] = route_to(self.state, goals) if goals else []
        return self._routes[tuple(goals)]

    def _walk_to(self, goals: list[Cell]) -> None:
        self.take_over()
        if self._route(goals):
            self._goals = goals
        elif (self.player["row"], self.player["col"]) not in goals:
            self.refuse("There is no way there just now.")
