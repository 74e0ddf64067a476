from collections.abc import Sequence

from recess.engine.events import Event
from recess.game import Json
from recess.text import counted
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point, nearest_toward
from recess.views.kit.lens import Lens
from recess.views.kit.palette import CREAM
from recess.views.kit.svg import part
from recess.views.kit.ui import Ui
from recess.views.mountain.caves import paint_caves
from recess.views.mountain.layout import Layout
from recess.views.mountain.panel import SIDE, paint_panel
from recess.views.mountain.scenery import mountain_scenery
from recess.views.play.result import Verdict
from recess.views.play.screen import PlayScreen

_HUNTER_SECONDS = 0.9


class MountainScreen(PlayScreen):
    toolbar, scrubber = Box(956, 8, 314, 42), Box(956, 624, 314, 86)
    has_luck = False

    def set_up(self) -> None:
        self.layout = Layout(self.state["rooms"], SIDE.left / SCREEN.height)
        self.lens = Lens(
            SCREEN._replace(width=SIDE.left), self.layout.board, readable=0.6, farthest=0.35, largest_fit=1.2
        )
        self._scenery = mountain_scenery(self.layout, self.lens.bounds)
        self.hunter: str = self.state["hunter"]["kind"]
        self.page = 0

    def position_changed(self, before: Json, events: Sequence[Event]) -> None:
        rooms, here = self.state["rooms"], self.state["rooms"][self.state["hunter"]["room"]]
        path = set(self.state["path"])
        self.way = {room["id"] for room in rooms if room["name"] in path}
        self.open_rooms = [room for room in rooms if room["status"] == "open" and not self.game.outcome]
        onward = [room for room in self.open_rooms if room["parent"] == here["id"]] or self.open_rooms
        self._chosen: int | None = onward[0]["id"] if onward else None
        self.lens.reveal(*self.layout.centres[here["id"]])
        if events:
            self.show.add("climb", 0, 0, 0.3)
            self.show.add("bloom", 0, 0.25, 0.6 if self.game.outcome else 0.2)
            self.show.sound("enter")
            for index, sound in enumerate(["stench"] * here["stench"] + ["near"] * here["near_scales"]):
                self.show.add("clue", index, 0.45 + 0.12 * index, 0.2)
                self.show.sound(sound, 0.45 + 0.12 * index)

    def watch(self, bot: str | None = None) -> None:
        super().watch(bot)
        self.hunter = bot or self.state["hunter"]["kind"]

    def play_on(self, seconds: float) -> None:
        if self.bot and self.idle > _HUNTER_SECONDS:
            self.attempt(self.bot.choose(self.game))

    def steer(self, action: str) -> None:
        centres = self.layout.centres
        if action == "page-on":
            self.page += 1
        elif self._chosen is not None and action in ("confirm", "pass"):
            self._enter(self._chosen)
        elif self._chosen is not None and action in ARROWS:
            found = nearest_toward(action, centres[self._chosen], [centres[room["id"]] for room in self.open_rooms])
            self._chosen = self._chosen if found is None else self.open_rooms[found]["id"]
            self.lens.reveal(*centres[self._chosen])

    def click_board(self, at: Point) -> None:
        if (room := self.layout.room_at(at)) is not None:
            self._enter(room)

    def paint_world(self, ui: Ui) -> None:
        pointer = self.pointed_at(ui)
        chosen = self.layout.room_at(pointer) if pointer else None if ui.pointer or ui.focus else self._chosen
        inviting = chosen is not None and self.state["rooms"][chosen] in self.open_rooms
        with ui.canvas.through(self.lens):
            ui.canvas.backdrop(self._scenery, self.lens.bounds)
            paint_caves(self, ui.canvas, chosen if inviting and not (self.bot or self.transport) else None)
        ui.canvas.text(self.game.definition.name, 22, 36, 32, CREAM, align="left", room=310, outline=True)
        ui.canvas.text("Find the golden scales.", 24, 70, 18, "#d9bfff", align="left", outline=True)
        paint_panel(self, ui)

    def controls(self) -> list[tuple[str, str]]:
        key = self.window.keys.label
        return [
            ("down", f"Click a room with a dashed rim, or choose it with the arrow keys and {key('confirm')}."),
            ("stench", "Walking back up is free, so if a room smells you can try another way."),
            ("echo", "A ringing means that the scales are one room further down."),
            (
                "robot",
                f"Watch a hunter ({key('bot')}) to see a stack, a queue or luck at work. None of them has a nose.",
            ),
        ]

    def verdict(self) -> Verdict:
        state = self.state
        here, rooms = self.layout.centres[state["hunter"]["room"]], counted(len(state["visited"]), "room")
        if self.game.outcome == "won":
            story = f"Found after {rooms}. The path is {', '.join(state['path'][-12:])}."
            return Verdict("The golden scales!", story, part("icons/scales"), here)
        story = f"It was in the {state['at']}. The {state['path'][-2]}, just above, did smell."
        return Verdict("The Wumpus got us!", story, part("bodies/wumpus"), here)

    def _enter(self, room: int) -> None:
        self.take_over()
        if name := self.state["rooms"][room]["name"]:
            self.attempt(f"enter {name}")
        else:
            self.refuse("No open tunnel leads there yet.")
