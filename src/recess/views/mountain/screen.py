from collections.abc import Sequence

import arcade

from recess.bots.advice import Hint
from recess.bots.logic import post_mortem
from recess.bots.race import Run, race
from recess.engine.events import Event
from recess.game import Json
from recess.saves.marks import FLAG, TICK, subject
from recess.views.kit.camera import BoardCamera
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point, nearest_toward
from recess.views.kit.ui import Ui
from recess.views.mountain.caves import paint_caves
from recess.views.mountain.clues import signs_in
from recess.views.mountain.layout import MountainLayout
from recess.views.mountain.panel import SIDE, paint_panel
from recess.views.mountain.scenery import mountain_scenery
from recess.views.mountain.words import controls, paint_captions, verdict
from recess.views.play.screen import PlayScreen
from recess.views.play.verdict import Verdict

_HUNTER_SECONDS = 0.9
_NEXT_MARK = {None: FLAG, FLAG: TICK}
_SOUNDS = {"stench": "stench", "echo": "near"}


class MountainScreen(PlayScreen):
    def narrow(self, state):
        return state

    toolbar_box, scrubber_box, status_corner = Box(956, 8, 314, 42), Box(956, 624, 314, 86), (936, 74)

    def set_up(self) -> None:
        packed = self.state["pyramid"] is not None
        self.layout = MountainLayout(self.state["rooms"], SIDE.left / SCREEN.height, packed=packed)
        area, readable = SCREEN._replace(width=SIDE.left), 0.5 if packed else 0.6
        self.camera = BoardCamera(area, self.layout.board, readable=readable, farthest=0.35, largest_fit=1.2)
        self.camera.pan((self.camera.view.x - self.layout.centres[0][0]) * self.camera.zoom, 0)
        self.help_topic += "-pyramid" * packed
        self._scenery = mountain_scenery(self.layout, self.camera.bounds)
        pyramid = getattr(self.game.definition, "pyramid", None)
        self.has_luck = pyramid is not None and pyramid.seed is None
        self.hunter: str = self.state["hunter"]["kind"]
        self.page, self.marking = 0, False
        self.runs: list[Run] = []

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        rooms, path = self.state["rooms"], set(self.state["path"])
        self.here: Json = rooms[self.state["hunter"]["room"]]
        self.way = {room["id"] for room in rooms if room["name"] in path}
        self.open_rooms = [room for room in rooms if room["status"] == "open" and not self.game.outcome]
        self._lesson = post_mortem(self.state) if self.game.outcome == "lost" else None
        # In a pyramid, a key pressed twice must not be a step into the unknown.
        onward = [room for room in self.open_rooms if room["parent"] == self.here["id"]] or self.open_rooms
        self._chosen: int = (onward[0] if onward and not self.state["pyramid"] else self.here)["id"]
        self.camera.reveal(*self.layout.centres[self.here["id"]])
        if events:
            self.timeline.add("climb", 0, 0, 0.3)
            self.timeline.add("bloom", 0, 0.25, 0.6 if self.game.outcome else 0.2)
            self.timeline.sound("enter")
            signs = signs_in(self.here)
            for index in range(2 if self.here.get("echo") else len(signs)):
                self.timeline.add("clue", index, 0.45 + 0.12 * index, 0.2)
            for index, sign in enumerate(signs):
                self.timeline.sound(_SOUNDS[sign], 0.45 + 0.12 * index)

    @property
    def evidence(self) -> Hint | None:
        """The hint, or after a loss the clue that was missed."""
        return self._lesson or (self.hints.hint if self.hints.next_move() else None)

    def mark_on(self, room: Json) -> str | None:
        return None if room["status"] == "visited" else self.session.notes.get(subject(self.game, room["id"]))

    def toggle_marking(self) -> None:
        self.marking, self.focus = not self.marking, None

    def watch(self, bot: str | None = None) -> None:
        super().watch(bot)
        self.hunter, self.marking = bot or self.state["hunter"]["kind"], False
        if self.bot and not self.game.outcome:  # It has cost the stars, so the race spoils nothing.
            self.runs = self.runs or race(self.game)

    def play_on(self, seconds: float) -> None:
        if self.bot and self.idle > _HUNTER_SECONDS:
            self.attempt(self.bot.choose(self.game))

    def point_out(self, move: str) -> None:
        self._choose(next(room["id"] for room in self.open_rooms if move == f"enter {room['name']}"))

    def act_on_board(self, action: str) -> None:
        if action == "page-on":
            self.page += 1
        elif action == "mark":
            self._mark(self._chosen)
        elif action in ("confirm", "pass"):
            self._pick(self._chosen)
        elif action in ARROWS:
            centres, rooms = self.layout.centres, self.state["rooms"] if self.state["pyramid"] else self.open_rooms
            found = nearest_toward(action, centres[self._chosen], [centres[room["id"]] for room in rooms])
            self._choose(self._chosen if found is None else rooms[found]["id"])

    def click_board(self, at: Point) -> None:
        if (room := self.layout.room_at(at)) is not None:
            self._pick(room)

    def press_ground(self, at: Point, button: int) -> None:
        super().press_ground(at, button)
        room = self.layout.room_at(self.camera.to_board(*at)) if self.camera.area.holds(*at) else None
        if button == arcade.MOUSE_BUTTON_RIGHT and room is not None and not self.replay_controls:
            self._mark(room)

    def paint_world(self, ui: Ui) -> None:
        pointer = self.camera.board_point(ui.pointer)
        chosen = self.layout.room_at(pointer) if pointer else None if ui.pointer or ui.focus else self._chosen
        if self.bot or self.replay_controls or self.game.outcome:
            chosen = None
        elif chosen is not None:
            self._chosen = chosen  # So that the keys act on the room under the mouse.
        with ui.canvas.through(self.camera):
            ui.canvas.backdrop(self._scenery, self.camera.bounds)
            paint_caves(self, ui.canvas, chosen)
        paint_captions(self, ui, chosen)
        paint_panel(self, ui)

    def help_rows(self) -> list[tuple[str, str]]:
        return controls(self.state, self.window.keys)

    def verdict(self) -> Verdict:
        return verdict(self.state, self._lesson, self.layout.centres)

    def _choose(self, room: int) -> None:
        self._chosen = room
        self.camera.reveal(*self.layout.centres[room])

    def _pick(self, id: int) -> None:
        room = self.state["rooms"][id]
        self.take_over()
        if self.marking:
            self._mark(id)
        elif room["status"] == "dark":
            self.refuse("No open tunnel leads there yet.")
        elif self.mark_on(room) == FLAG:
            self.refuse(f"You flagged the {room['name']}. Change its mark to go in.")
        else:
            self.attempt(f"enter {room['name']}")

    def _mark(self, id: int) -> None:
        room = self.state["rooms"][id]
        if room["status"] == "visited":
            self.refuse("You have been in there, so it needs no mark.")
        elif not self.game.outcome:
            self.session.note(subject(self.game, id), _NEXT_MARK.get(self.mark_on(room)))
            self.playthrough.save()
            self.window.speaker.play("mark")
