from collections.abc import Sequence

import arcade

from recess.bots.advice import Hint
from recess.bots.mountain.last_drop import LastDropGuard
from recess.bots.mountain.logic import met_a_wumpus, post_mortem
from recess.bots.mountain.race import Run, race
from recess.bots.warnings import WarnOnce
from recess.content.definitions.mountain import Mountain
from recess.content.words.expeditions import sights_in
from recess.engine.events import Event
from recess.saves.marks import FLAG, TICK, subject
from recess.state import State, as_mountain
from recess.state.mountain import MountainState, RoomState
from recess.views.kit.camera import BoardCamera
from recess.views.kit.decorations import side_panel
from recess.views.kit.geometry import ARROWS, SCREEN, Box, Point
from recess.views.kit.portraits import portrait
from recess.views.kit.ui import Ui
from recess.views.mountain import captions, expedition_panel, panel, words
from recess.views.mountain.animator import animate, animate_lighting
from recess.views.mountain.caves import paint_caves
from recess.views.mountain.cursor import room_toward
from recess.views.mountain.hunt import HuntPosition, move_into, name_of, shot_into
from recess.views.mountain.layout import MountainLayout
from recess.views.mountain.overlay import CaveOverlay
from recess.views.mountain.scenery import mountain_scenery
from recess.views.mountain.side import SearchShown, paint_kit, paint_lists
from recess.views.mountain.watching import HunterButtons, paint_hunters, waiting_rooms
from recess.views.play.dialogs import HelpRow
from recess.views.play.screen import PlayScreen
from recess.views.play.stars import hint_cost
from recess.views.play.verdict import Verdict

_BOT_SECONDS = 0.9
_NEXT_MARK = {None: FLAG, FLAG: TICK}


class MountainScreen(PlayScreen[MountainState]):
    toolbar_box = Box(956, 8, 314, 42)
    scrubber_box = Box(956, 624, 314, 86)
    status_corner = (936, 74)
    notices_foot = (472, 714)  # Below the last row of rooms, which a notice may ask for.

    def narrow(self, state: State) -> MountainState:
        return as_mountain(state)

    def set_up(self) -> None:
        level = self.game.definition
        assert isinstance(level, Mountain)
        is_pyramid = level.pyramid is not None
        area = SCREEN._replace(width=panel.SIDE.left)
        self.layout = MountainLayout(self.state["rooms"], area.width / area.height, packed=is_pyramid)
        readable = 0.5 if is_pyramid else 0.6
        self.camera = BoardCamera(area, self.layout.board, readable=readable, farthest=0.35, largest_fit=1.2)
        self.camera.pan((self.camera.view.x - self.layout.box(0).x) * self.camera.zoom, 0)
        self.has_luck = level.pyramid is not None and level.pyramid.seed is None
        if is_pyramid:
            self.help_topic += "-expedition" if level.expedition else "-pyramid"
        if not self.game.history:
            animate_lighting(self.timeline, [room["id"] for room in self.state["rooms"] if room.get("lit")])
        self._hunter = self.state["hunter"]["kind"]
        self._hint_cost = hint_cost(self.window.content, self.session.game)
        self._hunters_page = 0
        self._marking = False
        self._race: list[Run] = []

    def make_scenery(self, backdrop: bytes | None) -> None:
        self._scenery = mountain_scenery(self.layout, self.camera.bounds, backdrop)

    def position_changed(self, before: MountainState, events: Sequence[Event]) -> None:
        hunt = HuntPosition(self.state)
        self._hunt = hunt
        self._missed_clue = post_mortem(self.state) if met_a_wumpus(self.state) else None
        self._aiming = False
        self._leaving = WarnOnce("You have not been in yet. Press it again to go home with nothing.")
        self._last_drop = LastDropGuard()
        self._chosen = hunt.here["id"]
        # In a pyramid, a key pressed twice must not be a step into the unknown.
        if hunt.open_rooms and not hunt.is_pyramid:
            nearest = hunt.onward or hunt.open_rooms
            self._chosen = nearest[0]["id"]
        self.camera.reveal(*self.layout.centres[hunt.here["id"]])
        animate(self.timeline, events, hunt.here, is_last=hunt.is_over)

    def mark_on(self, room: RoomState) -> str | None:
        if room["status"] == "visited" or room.get("shot"):
            return None
        return self.session.notes.get(subject(self.game, room["id"]))

    def watch(self, bot: str | None = None) -> None:
        super().watch(bot)
        self._hunter = bot or self.state["hunter"]["kind"]
        self._marking = False
        self._aiming = False
        if self.bot and not (self._race or self._hunt.expedition):  # It has cost the stars, so this spoils nothing.
            self._race = race(self.game)

    def play_on(self, seconds: float) -> None:
        if self.bot and self.idle > _BOT_SECONDS:
            self.let_bot_move()

    def point_out(self, move: str) -> None:
        for room in self._hunt.open_rooms:
            if move in (move_into(room), shot_into(room)):
                self._choose(room["id"])
                # Picking the hinted room must do as the hint says, and not walk into the Wumpus that it would shoot.
                self._set_aiming(move == shot_into(room))

    def act_on_board(self, action: str) -> None:
        if action == "page-on":
            self._turn_page()
        elif action == "mark":
            self._mark(self._chosen)
        elif action == "remover" and self._hunt.expedition:
            self._toggle_aiming()
        elif action == "hand-in" and self._hunt.expedition:
            self._leave_by_key()
        elif action in ("confirm", "pass"):
            self._pick(self._chosen)
        elif action in ARROWS:
            rooms = self._hunt.rooms if self._hunt.is_pyramid else self._hunt.open_rooms
            self._choose(room_toward(action, self._chosen, [room["id"] for room in rooms], self.layout.centres))

    def click_board(self, at: Point) -> None:
        room = self.layout.room_at(at)
        if room is not None:
            self._pick(room)

    def press_ground(self, at: Point, button: int) -> None:
        super().press_ground(at, button)
        point = self.camera.board_point(at)
        room = self.layout.room_at(point) if point else None
        if button == arcade.MOUSE_BUTTON_RIGHT and room is not None and not self.replay_controls:
            self._mark(room)

    def help_rows(self) -> list[HelpRow]:
        return words.help_rows(self.window.keys, self._hunt)

    def verdict(self) -> Verdict:
        return words.verdict(self.state, self.content, self._missed_clue, self.layout.centres)

    def paint_world(self, ui: Ui) -> None:
        chosen = self._pointed_room(ui)
        if chosen is not None:
            self._chosen = chosen  # So that the keys act on the room under the mouse.
        picture = portrait(self.content, "hunter", self._hunter)
        waiting = waiting_rooms(self.game, self._search()) if self.bot else []
        overlay = CaveOverlay(
            chosen=chosen, aiming=self._aiming, mark_on=self.mark_on, evidence=self._evidence(), waiting=waiting
        )
        with ui.canvas.through(self.camera):
            ui.canvas.backdrop(self._scenery, self.camera.bounds)
            paint_caves(ui.canvas, self.timeline, self.camera, self.layout, self._hunt, overlay, self.content, picture)
        captions.paint_title(ui.canvas, self.game.definition.name)
        if self._hunt.is_pyramid and chosen is not None:
            room = self._hunt.rooms[chosen]
            captions.paint_room_caption(ui.canvas, room, sights_in(self.content, room), self.camera.area)
        advice = self.hints.words(self.state["prompt"])
        if advice and not (self.replay_controls or self.bot):
            captions.paint_banner(ui, advice)
        side_panel(ui.canvas, panel.SIDE)
        panel.paint_remark(ui, picture, words.remark(self._hunt, marking=self._marking, aiming=self._aiming))
        if self._hunt.expedition:
            paint_kit(ui, self.content, self.state, self._flags())
            self.playthrough.paint_prize(ui, expedition_panel.PRIZE)
        else:
            search = SearchShown(self._search(), waiting, self._race, is_watched=self.bot is not None)
            paint_lists(ui, self.state, self._hunt, search, self._flags())
        if not self.replay_controls:
            self._paint_buttons(ui)

    def _paint_buttons(self, ui: Ui) -> None:
        enabled = not self._hunt.is_over
        tip = words.hint_tip(self._hunt) + self._hint_cost
        panel.paint_buttons(ui, self.ask_for_hint, tip, self._toggle_marking, enabled=enabled, marking=self._marking)
        if expedition := self._hunt.expedition:
            toggle_aiming = self._toggle_aiming if enabled and expedition["arrows"] else None
            expedition_panel.paint_buttons(ui, toggle_aiming, self._leave if enabled else None, aiming=self._aiming)
        else:
            self._paint_hunters(ui, enabled=enabled)

    def _paint_hunters(self, ui: Ui, *, enabled: bool) -> None:
        buttons = HunterButtons(
            page=self._hunters_page,
            watched=self._hunter if self.bot else None,
            enabled=enabled,
            watch=self.watch,
            stop=self.take_over,
            turn_page=self._turn_page,
        )
        hidden = self.window.content.hidden  # A saved game has its own content, which knows of no mods.
        shown = [id for id in self.content.hunters if f"hunter.{id}" not in hidden] or [self._hunter]
        paint_hunters(ui, {id: self.content.hunters[id] for id in shown}, buttons)

    def _pointed_room(self, ui: Ui) -> int | None:
        if self.bot or self.replay_controls or self.game.outcome:
            return None
        if point := self.camera.board_point(ui.pointer):
            return self.layout.room_at(point)
        return None if ui.pointer or ui.focus else self._chosen

    def _evidence(self) -> Hint:
        if self._missed_clue:
            return self._missed_clue
        return self.hints.hint if self.hints.next_move() else Hint([])

    def _flags(self) -> int:
        return sum(self.mark_on(room) == FLAG for room in self._hunt.rooms)

    def _search(self) -> str:
        return self.content.hunters[self._hunter].searches

    def _turn_page(self) -> None:
        self._hunters_page += 1

    def _toggle_marking(self) -> None:
        self._marking = not self._marking
        self._aiming = False
        self.focus = None

    def _toggle_aiming(self) -> None:
        self.take_over()
        if self._hunt.expedition and not self._hunt.expedition["arrows"]:
            self.refuse("You have no arrow.")
        else:
            self._set_aiming(not self._aiming)

    def _set_aiming(self, aiming: bool) -> None:
        self._aiming = aiming
        if aiming:
            self._marking = False
            self.focus = None

    def _leave_by_key(self) -> None:
        """The same key hands in at recess, so one press too many would throw the afternoon away."""
        if not self.game.history and (warning := self._leaving.of()):
            self.refuse(warning)
        else:
            self._leave()

    def _leave(self) -> None:
        self.take_over()
        self.attempt("leave")

    def _choose(self, room: int) -> None:
        self._chosen = room
        self.camera.reveal(*self.layout.centres[room])

    def _pick(self, id: int) -> None:
        room = self._hunt.rooms[id]
        self.take_over()
        if self._marking:
            self._mark(id)
        elif room["status"] == "dark":
            self.refuse("No open tunnel leads there yet.")
        elif self._aiming:
            self.attempt(shot_into(room))
            self._choose(id)  # It is safe now, so Enter can follow the arrow in.
        elif self.mark_on(room) == FLAG:
            self.refuse(f"You flagged the {name_of(room)}. Change its mark to go in.")
        elif warning := self._last_drop.warning(self.state, self.content, room):
            self.refuse(warning)
        else:
            self.attempt(move_into(room))

    def _mark(self, id: int) -> None:
        room = self._hunt.rooms[id]
        if room.get("lit") or room.get("shot"):
            self.refuse("That room is safe, so it needs no mark.")
        elif room["status"] == "visited":
            self.refuse("You have been in there, so it needs no mark.")
        elif not self.game.outcome:
            self.session.note(subject(self.game, id), _NEXT_MARK.get(self.mark_on(room)))
            self.playthrough.save()
            self.window.speaker.play("mark")
